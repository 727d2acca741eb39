<?xml version="1.0" encoding="UTF-8"?>
<!-- Writes on a clipboard that lies on the left hand. -->
<clip version="1" duration="8" loops="yes">
  <left t="0" on="body" at="0.05 1.13 0.32" fingers="-0.62 0.42 0.62" back="0.05 -0.8 0.6" shape="flat"
        arc="0.03 0 0.05"/>
  <prop kind="clipboard" on="left" at="0 0.095 -0.036" y="0.6 0.8 0" z="0 0 -1"/>
  <prop kind="pen" on="right" at="0.028 0.15 -0.09" y="0.15 -0.55 0.82" z="1 0 0"/>
  <right t="0" on="left" at="0.05 0.1 -0.042" with="0.028 0.15 -0.09" fingers="0.92 0.35 0" back="-0.24 0.18 -0.95"
         shape="pinch" elbow="0.4" stroke="0.003 0.005 0" circle="-0.003 0.002 0" rate="4" arc="-0.06 0.05 0.03"/>
  <right t="2.4" at="-0.04 0.165 -0.042" stroke="0.003 0.005 0" circle="-0.003 0.002 0" rate="4"/>
  <right t="2.9" at="0.035 0.075 -0.042" stroke="0.003 0.005 0" circle="-0.003 0.002 0" rate="4" arc="0 0.02 0"/>
  <right t="5.2" at="-0.055 0.14 -0.042" stroke="0.003 0.005 0" circle="-0.003 0.002 0" rate="4"/>
  <right t="5.7" until="7.3" at="-0.05 0.12 -0.07"/>
  <look t="0" on="left"/>
  <look t="5.5" on="rest"/>
  <look t="7.3" on="left"/>
</clip>
