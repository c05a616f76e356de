; Installs for the current user alone. scripts/package defines VERSION, FILES, ICON and OUTPUT.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "tilescope"
OutFile "${OUTPUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
InstallDir "$LOCALAPPDATA\Programs\tilescope"

!define PROGRAM_KEY "Software\Classes\Applications\tilescope.exe"
!define TYPE_KEY "Software\Classes\tilescope.export"
!define PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\tilescope.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\tilescope"
!define FOLDER_KEY "Software\Classes\Directory\shell\tilescope"
!define OPEN '"$INSTDIR\tilescope.exe" "%1"'

; There is no page for another folder, so the uninstaller's folders hold nothing of the user's.
Page components
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

; These add to "Open with", and change no default.
!macro offer SUFFIX
    WriteRegStr HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "tilescope.export" ""
    WriteRegStr HKCU "${PROGRAM_KEY}\SupportedTypes" "${SUFFIX}" ""
!macroend
!macro withdraw SUFFIX
    DeleteRegValue HKCU "Software\Classes\${SUFFIX}\OpenWithProgids" "tilescope.export"
    DeleteRegKey /ifempty HKCU "Software\Classes\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "Software\Classes\${SUFFIX}"
!macroend
!macro each_suffix DO
    !insertmacro ${DO} .zip
    !insertmacro ${DO} .json
    !insertmacro ${DO} .lostproj
    !insertmacro ${DO} .lostmap
    !insertmacro ${DO} .tmx
    !insertmacro ${DO} .tmj
    !insertmacro ${DO} .tiled-project
    !insertmacro ${DO} .world
    !insertmacro ${DO} .ldtk
    !insertmacro ${DO} .ldtkl
!macroend

Section "tilescope"
    SectionIn RO
    SetOutPath "$INSTDIR"
    File /r "${FILES}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\tilescope.lnk" "$INSTDIR\tilescope.exe"
    WriteRegStr HKCU "${PATH_KEY}" "" "$INSTDIR\tilescope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "tilescope"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\tilescope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section "Open with tilescope, for exports and folders"
    WriteRegStr HKCU "${PROGRAM_KEY}\shell\open\command" "" '${OPEN}'
    WriteRegStr HKCU "${TYPE_KEY}" "" "Level export"
    WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '${OPEN}'
    WriteRegStr HKCU "${FOLDER_KEY}" "" "Open with tilescope"
    WriteRegStr HKCU "${FOLDER_KEY}\command" "" '${OPEN}'
    !insertmacro each_suffix offer
SectionEnd

; The user's settings stay.
Section "Uninstall"
    !insertmacro each_suffix withdraw
    DeleteRegKey HKCU "${PROGRAM_KEY}"
    DeleteRegKey HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${FOLDER_KEY}"
    DeleteRegKey HKCU "${PATH_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\tilescope.lnk"
    RMDir /r "$INSTDIR\docs"
    RMDir /r "$INSTDIR\licenses"
    RMDir /r "$INSTDIR\samples"
    Delete "$INSTDIR\tilescope.exe"
    Delete "$INSTDIR\tilescope.com"
    Delete "$INSTDIR\README.md"
    Delete "$INSTDIR\CONTRIBUTING.md"
    Delete "$INSTDIR\NOTICES.md"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
SectionEnd
