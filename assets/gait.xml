<?xml version="1.0" encoding="UTF-8"?>
<!-- Walking. Each curve gives an angle at every 5% of a stride, from the heel strike of that side. -->
<gait version="1">
  <!-- stride = metres x speed ^ exponent, fitted to 25 walks of the CMU Graphics Lab Motion Capture Database.
       of-curves is the stride that the leg curves make on a skeleton 1.75 m tall. -->
  <stride metres="1.306" exponent="0.434" of-curves="1.35"/>

  <!-- OpenSim's normal.mot: flexion of hip and knee, dorsiflexion of the ankle, and list of the pelvis. -->
  <hip degrees="24.6 23.9 21.8 17.4 11.9 6.0 0.3 -5.0 -10.1 -14.2 -16.6 -16.0 -10.6 -1.1 8.6 16.3 21.8 24.7 25.2 24.7"/>
  <knee degrees="3.9 10.9 16.4 16.6 13.9 10.2 6.6 3.8 2.4 3.5 8.2 17.7 32.7 48.9 57.8 56.2 47.0 31.7 14.4 3.3"/>
  <ankle degrees="-1.7 -4.9 -2.5 1.3 3.9 5.5 6.8 8.2 9.6 10.7 9.8 3.3 -9.7 -13.3 -7.6 -2.3 1.4 2.5 1.2 0.1"/>
  <pelvis-list degrees="-0.5 -1.7 -3.4 -4.1 -3.5 -2.1 -0.8 -0.0 0.2 0.4 0.8 2.0 3.6 4.4 3.9 2.5 1.2 0.6 0.4 0.4"/>

  <!-- Means of CMU walks: rotation of the pelvis, and flexion of shoulder and elbow. -->
  <pelvis-turn degrees="5.9 5.8 5.2 4.4 4.4 3.0 0.9 -1.0 -2.8 -4.5 -6.0 -5.9 -5.2 -4.5 -4.6 -3.0 -0.9 1.1 2.9 4.7"/>
  <shoulder degrees="-22.2 -22.3 -20.5 -17.8 -14.1 -9.0 -3.8 1.1 5.8 9.8 12.3 11.9 8.9 4.8 1.4 -1.9 -6.0 -10.5 -15.0 -19.2"/>
  <elbow degrees="21.6 19.3 17.5 17.8 19.7 22.6 27.3 33.4 39.1 43.6 46.5 48.6 49.0 46.7 41.3 34.8 29.7 25.9 23.3 21.7"/>
</gait>
