<?xml version="1.0" encoding="UTF-8"?>
<!-- Out of the pocket, a look and a few taps, and back. -->
<clip version="1" duration="4" stretch="1.7 2.6">
  <prop kind="phone" t="0.4" until="3.65" grows="0.2 0.2" on="right" at="0 0.1 -0.034" y="0.4 0.9 0" z="0 0 -1"/>
  <right t="0.45" on="body" at="-0.26 0.98 0.13" fingers="0.1 -0.7 0.7" back="-1 0 0" shape="cupped"/>
  <right t="1.15" until="2.9" at="-0.06 1.3 0.33" fingers="0.5 0.62 0.55" back="-0.05 -0.65 0.75" arc="-0.03 0 0.05"/>
  <right t="3.55" at="-0.26 0.98 0.13" fingers="0.1 -0.7 0.7" back="-1 0 0" arc="-0.03 0 0.05"/>
  <right t="4" on="rest"/>
  <left t="0.8" on="rest"/>
  <left t="1.6" until="2.7" on="right" at="0 0.11 -0.055" with="fingertips" fingers="0.92 0.35 0.15"
        back="-0.05 0.18 -0.95" shape="two-fingers" elbow="0.4" stroke="0 0 0.013" rate="2.6" arc="0.06 0.05 0.03"/>
  <left t="3.4" on="rest" arc="0.08 0.05 0.03"/>
  <body t="1.2" until="2.8" bend="4" brow="-0.3"/>
  <body t="3.6"/>
  <look t="0.6" on="right"/>
  <look t="3" on="rest"/>
  <marker name="taken" t="0.6"/>
</clip>
