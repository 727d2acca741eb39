<?xml version="1.0" encoding="UTF-8"?>
<!-- Holds an upright pole ahead of the right hip. The simulation puts the stand where this hand is. -->
<clip version="1" duration="10" loops="yes">
  <right t="0" on="body" at="-0.25 1.15 0.36" fingers="0 0.15 1" back="-1 0 0" shape="clasp" arc="0 0 -0.04"/>
  <body t="0" bend="5"/>
</clip>
