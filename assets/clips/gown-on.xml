<?xml version="1.0" encoding="UTF-8"?>
<!-- Both arms go forward into the sleeves, then the hands tie the gown behind the neck. -->
<clip version="1" duration="5">
  <left t="0.7" on="body" at="0.16 1.22 0.22" fingers="0 0.3 1" back="1 0.4 0" shape="pinch"/>
  <right t="0.7" on="body" at="-0.16 1.22 0.22" fingers="0 0.3 1" back="-1 0.4 0" shape="pinch"/>
  <left t="1.5" until="1.8" at="0.2 1.35 0.54" back="0.3 1 0" shape="relaxed"/>
  <right t="1.5" until="1.8" at="-0.2 1.35 0.54" back="-0.3 1 0" shape="relaxed"/>
  <left t="2.8" until="3.9" at="0.19 1.56 0.03" fingers="-0.3 0.9 -0.55" back="1 0.4 0" shape="pinch" elbow="1.4"
        arc="0.1 0 0" tap="15"/>
  <right t="2.8" until="3.9" at="-0.19 1.56 0.03" fingers="0.3 0.9 -0.55" back="-1 0.4 0" shape="pinch" elbow="1.4"
         arc="-0.1 0 0" tap="15"/>
  <left t="5" on="rest" arc="0.05 0 0.25"/>
  <right t="5" on="rest" arc="-0.05 0 0.25"/>
  <marker name="gown-on" t="1.5"/>
  <sound name="paper" t="0.7" until="2.4"/>
</clip>
