<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="16" stretch="8.2 12" lying="yes">
  <play part="offer-arm" until="16"/>
  <body t="5"/>
  <body t="7.6" until="8.4" brow="-0.8"/>
  <body t="11"/>
  <look t="1.4" on="right"/>
  <look t="5" on="rest"/>
</clip>
