<?xml version="1.0" encoding="UTF-8"?>
<!-- Presses two buttons of a machine half a metre ahead. -->
<clip version="1" duration="4">
  <right t="0.9" on="body" at="-0.18 1.27 0.38" with="fingertips" fingers="0.05 0.45 1" back="-0.2 1 -0.4"
         shape="two-fingers" arc="0 0 -0.05"/>
  <right t="1.3" until="1.5" at="-0.18 1.27 0.44"/>
  <right t="2" at="-0.18 1.22 0.38"/>
  <right t="2.5" until="2.8" at="-0.18 1.19 0.44"/>
  <right t="4" on="rest" arc="0 0 -0.05"/>
  <look t="0.3" on="right"/>
  <look t="3" on="rest"/>
</clip>
