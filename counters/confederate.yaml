# Butternut counters and yellow markers.
kind: counter-style
format: 1
face: "#cdc1a3"
ink: "#23211c"
symbol: "#8e2f28"
symbol-ink: "#f4f1e8"
marker: "#f2c230"
marker-ink: "#23211c"
