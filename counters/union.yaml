# Blue counters and green markers.
kind: counter-style
format: 1
face: "#3d5c94"
ink: "#ffffff"
symbol: "#f4f1e8"
symbol-ink: "#1f2f52"
marker: "#2f6b45"
marker-ink: "#ffffff"
