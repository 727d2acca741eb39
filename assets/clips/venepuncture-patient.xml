<?xml version="1.0" encoding="UTF-8"?>
<!-- Looks away while the needle is in. -->
<clip version="1" duration="16" stretch="6.6 9.8" lying="yes">
  <play part="offer-arm" until="16"/>
  <body t="5.8"/>
  <body t="6.3" until="8" brow="-1"/>
  <body t="11" smile="0.5"/>
  <body t="16"/>
  <look t="1.4" on="right"/>
  <look t="5" on="left"/>
  <look t="10.6" on="rest"/>
</clip>
