<?xml version="1.0" encoding="UTF-8"?>
<!-- The tray stays where meal-tray left it, and the patient lingers over their tea. -->
<clip version="1" duration="60" lying="yes">
  <prop kind="tray" grows="0 0.6" on="lap" at="-0.06 0 0.06" z="0 0 -1"/>
  <left t="9.9" on="rest"/>
  <play part="sip" t="10" until="16"/>
  <left t="21.9" on="rest"/>
  <play part="sip" t="22" until="29"/>
  <left t="35.9" on="rest"/>
  <play part="sip" t="36" until="42"/>
  <left t="48.9" on="rest"/>
  <play part="sip" t="49" until="56"/>
  <body t="8"/>
  <body t="10" until="56" bend="16" smile="0.5"/>
  <body t="59"/>
</clip>
