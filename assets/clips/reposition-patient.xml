<?xml version="1.0" encoding="UTF-8"?>
<!-- Lays the left arm across the chest, is rolled onto the right side, and settles back. -->
<clip version="1" duration="14" stretch="8.2 9.4" lying="yes">
  <left t="1.3" until="12.2" on="body" at="-0.03 1.24 0.19" fingers="-1 0.35 0.1" back="0.1 0 1" shape="resting"
        elbow="0.3" arc="0 0.08 0"/>
  <left t="13.6" on="rest" arc="0 0.08 0"/>
  <right t="1.2" until="12.6" on="hips" at="-0.38 0.11 0.04" fingers="-0.15 0 1" back="-0.6 0.8 0" elbow="0.5"
         arc="0 0.04 0"/>
  <right t="13.9" on="rest" arc="0 0.04 0"/>
  <body t="3"/>
  <body t="5" until="9.9" bend="14" twist="-66" brow="-0.5"/>
  <body t="12" smile="0.7"/>
  <body t="14"/>
</clip>
