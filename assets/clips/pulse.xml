<?xml version="1.0" encoding="UTF-8"?>
<!-- Two fingers on the radial artery, and an eye on the time. -->
<clip version="1" duration="8" stretch="2.6 6" stance="bedside" twin="pulse-patient">
  <right t="1.15" on="patient.wrist" at="0.04 0 -0.05" with="fingertips" fingers="-1 -0.2 -0.6" back="0.6 0 -1"
         shape="two-fingers" elbow="0.3" arc="0 0.13 -0.03"/>
  <right t="1.55" until="6.7" at="0 0 0" touch="yes"/>
  <right t="7.05" at="0.04 0 -0.05"/>
  <right t="8" on="rest" arc="0 0.13 -0.03"/>
  <left t="1.7" on="rest"/>
  <left t="2.6" until="5.9" on="body" at="0.04 1.32 0.27" fingers="-1 0.2 0.35" back="0 0.8 -0.5" shape="fist"
        elbow="0.9" arc="0.03 0.03 -0.04"/>
  <left t="6.9" on="rest" arc="0.03 0.03 -0.04"/>
  <body t="1.3" bend="6" smile="0.4"/>
  <body t="2.6" until="5.9" bend="6" brow="-0.3"/>
  <body t="6.8" bend="6" smile="0.7"/>
  <body t="8"/>
  <look t="0" on="patient.face"/>
  <look t="0.6" on="patient.wrist"/>
  <look t="2.3" on="left"/>
  <look t="6" on="patient.face"/>
</clip>
