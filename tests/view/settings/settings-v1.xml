<?xml version="1.0" encoding="UTF-8"?>
<settings version="1">
  <trainee name="Ζωή Ковальчук-Nguyễn" id="s1042"/>
  <display language="el" field-of-view="100" text-size="1.2" quality="low" fullscreen="true"/>
  <sound volume="0.35" subtitles="false"/>
  <controls sensitivity="1.5" invert="true">
    <bind action="follow" key="m" other-key="f9" pad="lt+rs"/>
    <bind action="map" key="f" pad="back"/>
    <bind action="hint"/>
  </controls>
</settings>
