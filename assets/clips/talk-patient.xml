<?xml version="1.0" encoding="UTF-8"?>
<clip version="1" duration="13" loops="yes" lying="yes">
  <left t="0" until="3.6" on="rest"/>
  <left t="4.5" until="6.2" on="hips" at="0.25 0.31 0.02" fingers="0.1 0.7 0.7" back="1 -0.4 0.3" shape="open"
        elbow="0.4" stroke="0.012 0.008 0" rock="7" rate="1"/>
  <left t="7.2" on="rest"/>
  <right t="0" until="8.8" on="rest"/>
  <right t="9.7" until="11" on="hips" at="-0.23 0.27 0.07" fingers="0.1 0.5 0.9" back="-1 -0.2 0" shape="open"
         elbow="0.4" rock="9" rate="1.1"/>
  <right t="12" on="rest"/>
</clip>
