<?xml version="1.0" encoding="UTF-8"?>
<!-- Keeps both hands out of the sheet's way. -->
<clip version="1" duration="13" stretch="9.4 11" lying="yes">
  <play part="hand-clear" t="2" until="13"/>
  <play part="hand-clear" t="2.3" until="12.7" mirror="yes"/>
  <body t="4"/>
  <body t="5" until="11" smile="0.8" brow="0.4"/>
  <body t="13"/>
</clip>
