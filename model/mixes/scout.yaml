# What skyspot-n's scout learns from. The labelled set's people are pasted on the others' ground.
classes: [pedestrian, people, bicycle, car, van, truck, tricycle, awning-tricycle, bus, motor]
sets:
  - {path: visdrone, share: 40}
  - {path: ground/caliterra, share: 15, background: true, absent: all, licence: CC0}
  - {path: ground/lewis, share: 17, background: true, absent: all, licence: CC0}
  - {path: ground/seneca, share: 6, background: true, absent: all, licence: CC0}
  - {path: ground/boruszyn, share: 14, background: true, absent: all, licence: CC BY 3.0}
