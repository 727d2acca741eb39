<?xml version="1.0" encoding="UTF-8"?>
<!-- Lifts the head to see what is going on at the foot of the bed. -->
<clip version="1" duration="16" stretch="4 9" lying="yes">
  <body t="2"/>
  <body t="3.6" until="9.2" bend="12" brow="0.6"/>
  <body t="11"/>
  <look t="2" on="footboard"/>
  <look t="11" on="rest"/>
</clip>
