<?xml version="1.0" encoding="UTF-8"?>
<!-- Offers two fingers, winces, and looks at them afterwards. -->
<clip version="1" duration="12" stretch="8.4 10.2" lying="yes">
  <right t="1.2" until="7.9" on="hips" at="-0.28 0.25 0.1" fingers="-0.15 0.15 1" back="-0.3 -1 0" shape="two-fingers"
         elbow="0.5" arc="0 0.02 0"/>
  <right t="9" until="10.4" at="-0.16 0.42 -0.02" fingers="0.4 0.8 0.4" back="-0.2 -0.4 1"/>
  <right t="11.8" on="rest" arc="0 0.02 0"/>
  <body t="2.7"/>
  <body t="2.9" until="3.5" brow="-1"/>
  <body t="5"/>
  <look t="0.9" on="right"/>
  <look t="10.4" on="rest"/>
</clip>
