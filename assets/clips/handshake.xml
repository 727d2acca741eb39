<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="3.5" stance="bedside" twin="handshake-patient">
  <right t="0.8" on="patient.hand" at="0.025 0.07 -0.035" fingers="-0.5 -1 0" back="0 0 -1" shape="flat"
         arc="0 0.13 -0.03"/>
  <right t="1.1" until="2.5" at="0.004 0.012 -0.012" shape="shake" touch="yes"/>
  <right t="2.75" at="0.025 0.07 -0.035" shape="open"/>
  <right t="3.5" on="rest" arc="0 0.13 -0.03"/>
  <body t="0.9" until="2.6" bend="9" twist="6" smile="1" brow="0.3"/>
  <body t="3.5"/>
  <look t="0" on="patient.hand"/>
  <look t="0.9" on="patient.face"/>
</clip>
