<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="13" stretch="5.6 10" lying="yes">
  <right t="1.2" until="11.6" on="hips" at="-0.33 0.25 0.11" fingers="-0.1 0.15 1" back="-0.2 1 0" shape="resting"
         elbow="0.5" arc="0 0.02 0"/>
  <right t="13" on="rest" arc="0 0.02 0"/>
  <body t="6"/>
  <body t="6.8" until="8" brow="0.7"/>
  <body t="9.5"/>
  <look t="1" on="right"/>
  <look t="7" on="rest"/>
</clip>
