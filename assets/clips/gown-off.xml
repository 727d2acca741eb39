<?xml version="1.0" encoding="UTF-8"?>
<!-- Untied at the neck, peeled forward off the shoulders, and rolled up away from the body. -->
<clip version="1" duration="4">
  <prop kind="gown" t="1.3" until="3.5" grows="0 1.2" on="body" at="0 1.44 0.03" amount="1.6 1, 2.3 0.4">
    <move t="1.3" until="1.55" on="body" at="0 1.46 0.17"/>
    <move t="1.6" until="2.3" on="both" at="0 0.08 0.06"/>
  </prop>
  <left t="0.9" until="1.4" on="body" at="0.19 1.56 0.03" fingers="-0.3 0.9 -0.55" back="1 0.4 0" shape="pinch"
        elbow="1.4" arc="0.05 0 0.25"/>
  <right t="0.9" until="1.4" on="body" at="-0.19 1.56 0.03" fingers="0.3 0.9 -0.55" back="-1 0.4 0" shape="pinch"
         elbow="1.4" arc="-0.05 0 0.25"/>
  <left t="2.3" until="3.2" at="0.11 1.15 0.42" fingers="-0.3 0 1" back="0.6 1 0" elbow="0.2" arc="0.1 0.05 0"
        stroke="0 0.03 0"/>
  <right t="2.3" until="3.2" at="-0.11 1.15 0.42" fingers="0.3 0 1" back="-0.6 1 0" elbow="0.2"
         arc="-0.1 0.05 0" stroke="0 -0.03 0"/>
  <left t="4" on="rest"/>
  <right t="4" on="rest"/>
  <marker name="gown-off" t="1.55"/>
  <sound name="paper" t="1.4" until="3.2"/>
</clip>
