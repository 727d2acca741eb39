<?xml version="1.0" encoding="UTF-8"?>
<!-- Pulls on the worker's hand, pushes on the mattress, sits for a while, and is lowered again. -->
<clip version="1" duration="13" stretch="5.4 8.4" lying="yes">
  <right t="0.85" until="1" on="hips" at="-0.35 0.31 0.06" fingers="-0.7 0.1 0.7" back="-0.7 0 -0.7" shape="flat"/>
  <right t="1.2" until="2.5" shape="shake"/>
  <right t="4.8" until="8.7" at="-0.33 0.31 0.24"/>
  <right t="11" until="11.6" at="-0.35 0.31 0.06"/>
  <right t="11.85" shape="open"/>
  <right t="13" on="rest"/>
  <left t="1" on="rest"/>
  <left t="2.3" until="11" on="hips" at="0.33 0.13 0.14" fingers="0.2 -0.3 1" back="0.3 1 0.3" shape="flat" elbow="0.4"
        arc="0.03 0.04 0"/>
  <left t="12.4" on="rest" arc="0.03 0.04 0"/>
  <body t="2.5"/>
  <body t="4.8" bend="52" brow="-0.8"/>
  <body t="5.8" until="8.7" bend="54" smile="0.7"/>
  <body t="11"/>
</clip>
