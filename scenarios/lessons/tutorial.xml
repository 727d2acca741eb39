<?xml version="1.0" encoding="UTF-8"?>
<!-- See docs/teaching.md. -->
<scenario version="1" title="Tutorial">
  <description>A nurse takes a pulse. They clean their hands before it, and not after.</description>
  <teaching mode="tutorial"/>
  <session duration="300" pass-mark="1" least-opportunities="2"/>
  <hygiene wash-share="0"/>
  <script>
    <visit worker="Sam" role="nurse" room="RCP.4045" at="14" stay="30" cleans-after="no">
      <task activity="pulse" cleans-before="yes"/>
    </visit>
  </script>
</scenario>
