<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="Snow" tilewidth="16" tileheight="16" spacing="2" margin="1" tilecount="12" columns="4">
 <image source="../art/snow.png" width="72" height="54"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
 <tile id="3">
  <properties><property name="friction" type="float" value="0.1"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="16" height="5"/></objectgroup>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="150"/><frame tileid="5" duration="150"/>
   <frame tileid="6" duration="150"/><frame tileid="7" duration="150"/>
  </animation>
 </tile>
 <tile id="8" type="Crystal">
  <properties><property name="sound" value="chime"/></properties>
  <animation>
   <frame tileid="8" duration="90"/><frame tileid="9" duration="90"/>
   <frame tileid="10" duration="90"/><frame tileid="11" duration="700"/>
  </animation>
 </tile>
</tileset>
