<?xml version="1.0" encoding="UTF-8"?>
<!-- The set-up of Gupta et al. (2012). See docs/scenarios.md. -->
<scenario version="1" title="Five moments">
  <description>Five minutes with WHO's five moments. Staff do one task a visit, and clean their hands half the time.</description>
  <ward file="assets/wards/default.xml"/>
  <session duration="300" rules="who" pass-mark="0.9" least-opportunities="4"/>
  <hygiene entry="0.5" exit="0.5" wash-share="0.25" rub-seconds="20" wash-seconds="40"/>
  <patient-zone includes="bed cabinet overbed-table iv-pole monitor computer"/>
  <care>
    <activity id="pulse"/>
    <activity id="handshake"/>
    <activity id="injection"/>
    <activity id="typing"/>
    <!-- For a second worker in the room, when the bedside and the computer are taken. -->
    <activity id="footboard" weight="0"/>
  </care>
</scenario>
