<?xml version="1.0" encoding="UTF-8"?>
<!-- See docs/teaching.md. -->
<scenario version="1" title="Lesson 2: before a clean or aseptic task">
  <description>An injection after a greeting, then one straight away.</description>
  <teaching mode="lesson" moment="2"/>
  <session duration="300" pass-mark="1" least-opportunities="2"/>
  <hygiene wash-share="0"/>
  <script>
    <visit worker="Sam" role="nurse" room="RCP.4045" at="14" stay="76" cleans-after="yes">
      <task activity="handshake" cleans-before="yes"/>
      <task activity="injection" cleans-before="yes"/>
    </visit>
    <visit worker="Robin" role="nurse" room="RCP.4045" at="126" stay="30" cleans-after="no">
      <task activity="injection" cleans-before="no"/>
    </visit>
  </script>
</scenario>
