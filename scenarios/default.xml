<?xml version="1.0" encoding="UTF-8"?>
<!-- What wardsim plays unless it is told otherwise. See docs/scenarios.md. -->
<scenario version="1" title="A busy ward">
  <description>Five minutes on a living ward: chains of care, gloves, isolation, and the mistakes that staff really make.</description>
  <session duration="300" rules="who" pass-mark="0.9" least-opportunities="4"/>
  <hygiene slip-share="0.5" wash-share="0.2"/>
  <compliance preset="by-role"/>
  <care most-tasks="3" isolation-rooms="3">
    <activity id="pulse"/>
    <activity id="handshake"/>
    <activity id="auscultation"/>
    <activity id="blood-pressure" weight="1.5"/>
    <activity id="sit-up"/>
    <activity id="injection"/>
    <activity id="venepuncture"/>
    <activity id="finger-prick"/>
    <activity id="iv-flush"/>
    <activity id="dressing"/>
    <activity id="urine-bag"/>
    <activity id="typing" weight="0.5"/>
    <activity id="alarm" weight="0.5"/>
    <activity id="linen" weight="0.5"/>
    <activity id="footboard" weight="0"/>
  </care>
  <life busyness="1" nearby="yes">
    <post name="clerk" role="other" hours="7 19"/>
    <post name="charge-nurse" role="nurse"/>
    <round name="rounds" role="doctor" people="3" hours="8 11.5, 15 16.5" care="handshake pulse auscultation"/>
    <round name="housekeeping" role="auxiliary" hours="7.5 12, 13.5 18" care="wipe-surfaces" pushes="housekeeping-cart" pause="30"/>
    <round name="laboratory" role="other" hours="5 9.5, 14 15" care="venepuncture" pushes="lab-trolley" pause="60"/>
    <round name="meals" role="auxiliary" hours="7.5 8.5, 12 13, 17 18" care="meal-tray" pushes="meal-cart"/>
    <round name="turns" role="auxiliary" people="2" care="reposition" pause="240"/>
  </life>
  <visitors per-bed="0.6" hours="7.5 20" family="1 3" rub-share="0.6">
    <patients walk-share="0.25" hours="8 12, 14 19"/>
  </visitors>
</scenario>
