<?xml version="1.0" encoding="UTF-8"?>
<text version="1">
  <line id="readout.rate">{fps} FPS · {ms} ms</line>
  <line id="readout.pixels">{width} × {height} pixels</line>
  <line id="readout.triangles">{count} triangles</line>
  <line id="readout.batches">{count} draw calls</line>
</text>
