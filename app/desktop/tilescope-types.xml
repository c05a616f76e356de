<?xml version="1.0" encoding="UTF-8"?>
<!-- The files that the desktop entry offers to open, for systems where no editor has declared them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled map in JSON</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-tiled-project">
    <comment>Tiled project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tiled-project"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project or level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
    <glob pattern="*.ldtkl"/>
  </mime-type>
  <mime-type type="application/x-lost-editor">
    <comment>Lost Editor project or map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.lostproj"/>
    <glob pattern="*.lostmap"/>
  </mime-type>
</mime-info>
