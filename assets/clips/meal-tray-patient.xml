<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes room for the tray, and leans forward to see what is on it. -->
<clip version="1" duration="11" stretch="7.6 9" lying="yes">
  <play part="hand-clear" t="0.8" until="11"/>
  <play part="hand-clear" t="0.6" until="11" mirror="yes"/>
  <body t="5"/>
  <body t="6.6" until="9.4" bend="16" smile="1" brow="0.6"/>
  <body t="11"/>
  <look t="3" on="lap"/>
  <look t="8" on="rest"/>
</clip>
