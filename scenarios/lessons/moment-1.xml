<?xml version="1.0" encoding="UTF-8"?>
<!-- See docs/teaching.md. -->
<scenario version="1" title="Lesson 1: before touching a patient">
  <description>A pulse, then a handshake.</description>
  <teaching mode="lesson" moment="1"/>
  <session duration="300" pass-mark="1" least-opportunities="2"/>
  <hygiene wash-share="0"/>
  <script>
    <visit worker="Sam" role="nurse" room="RCP.4045" at="14" stay="34" cleans-after="yes">
      <task activity="pulse" cleans-before="yes"/>
    </visit>
    <visit worker="Alex" role="doctor" room="RCP.4045" at="84" stay="14" cleans-after="no">
      <task activity="handshake" cleans-before="no"/>
    </visit>
  </script>
</scenario>
