<?xml version="1.0" encoding="UTF-8"?>
<!-- Lowers the near arm out of the way, and takes a deep breath for each place. -->
<clip version="1" duration="13" stretch="4 10" lying="yes">
  <right t="1" on="rest"/>
  <right t="2.2" until="11" on="hips" at="-0.31 0.14 0.13" fingers="0.05 0 1" back="-0.4 1 0" elbow="0.3"/>
  <right t="12.4" on="rest" arc="0 0.03 0"/>
  <body t="3.4"/>
  <body t="4.4" bend="4" brow="0.7"/>
  <body t="5.8"/>
  <body t="6.8" bend="4" brow="0.7"/>
  <body t="8.2"/>
  <body t="9.2" bend="4" brow="0.7"/>
  <body t="10.6"/>
  <look t="3" on="left"/>
  <look t="10.4" on="rest"/>
</clip>
