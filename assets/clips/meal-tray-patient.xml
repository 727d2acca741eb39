<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes room for the tray, leans forward to see what is on it, and takes a sip of tea. -->
<clip version="1" duration="11" stretch="7.6 9" lying="yes">
  <play part="hand-clear" t="0.6" until="11" mirror="yes"/>
  <left t="0.8" on="rest"/>
  <left t="2" until="5.4" on="body" at="0.15 1.3 0.17" fingers="-0.6 0.75 0" back="0.3 0.2 1" shape="resting"
        elbow="0.3" arc="0.02 0.07 0"/>
  <play part="sip" t="5.5" until="11"/>
  <body t="5"/>
  <body t="6.4" until="9.6" bend="16" smile="1" brow="0.6"/>
  <body t="11"/>
  <look t="3" on="lap"/>
  <look t="9.4" on="rest"/>
</clip>
