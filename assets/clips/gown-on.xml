<?xml version="1.0" encoding="UTF-8"?>
<!-- The gown is shaken open and drawn on from the front, then the hands tie it behind the neck. -->
<clip version="1" duration="5">
  <prop kind="gown" t="0.3" until="2.5" grows="0.7 0" on="both" at="0 0.05 0.07" amount="1.5 0, 2.2 1">
    <move t="1.5" until="2.15" on="body" at="0 1.46 0.17"/>
    <move t="2.2" until="2.5" on="body" at="0 1.44 0.03"/>
  </prop>
  <left t="0.6" on="body" at="0.16 1.22 0.25" fingers="0 0.3 1" back="1 0.4 0" shape="pinch"/>
  <right t="0.6" on="body" at="-0.16 1.22 0.25" fingers="0 0.3 1" back="-1 0.4 0" shape="pinch"/>
  <left t="1.2" until="1.5" at="0.22 1.42 0.46" fingers="0 0.5 1" back="0.5 1 -0.3"/>
  <right t="1.2" until="1.5" at="-0.22 1.42 0.46" fingers="0 0.5 1" back="-0.5 1 -0.3"/>
  <left t="2.6" until="3.9" at="0.19 1.56 0.03" fingers="-0.3 0.9 -0.55" back="1 0.4 0" elbow="1.4" arc="0.1 0 0"
        tap="15"/>
  <right t="2.6" until="3.9" at="-0.19 1.56 0.03" fingers="0.3 0.9 -0.55" back="-1 0.4 0" elbow="1.4" arc="-0.1 0 0"
         tap="15"/>
  <left t="5" on="rest" arc="0.05 0 0.25"/>
  <right t="5" on="rest" arc="-0.05 0 0.25"/>
  <marker name="gown-on" t="2.15"/>
  <sound name="paper" t="0.6" until="2.4"/>
</clip>
