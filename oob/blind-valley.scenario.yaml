# An invented fight for 4 to 8 players. The set-up only gives each command a place to stand: the blind rules deal true
# sides, orders and starting places afresh for every seed, and drop the seats beyond the number of players.
kind: scenario
format: 1
title: Blind Valley
summary: >-
  For 4 to 8 players, each with one brigade and secret orders. Everyone looks to be in blue, and nobody knows who is
  a friend. Sides, orders and places are dealt afresh for each game. 12 turns.
map: blind-valley
order-of-battle: blind-valley

sides:
  - {id: a, name: Alder, style: union}
  - {id: b, name: Birch, style: union}
  - {id: c, name: Cedar, style: union}
  - {id: d, name: Dogwood, style: union}
  - {id: e, name: Elm, style: union}
  - {id: f, name: Fir, style: union}
  - {id: g, name: Gum, style: union}
  - {id: h, name: Hickory, style: union}
seats:
  - id: a
    name: Alder
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: b
    name: Birch
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: c
    name: Cedar
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: d
    name: Dogwood
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: e
    name: Elm
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: f
    name: Fir
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: g
    name: Gum
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
  - id: h
    name: Hickory
    briefing: >-
      You lead one brigade into a strange valley. You know your own side and orders, and nothing of the other
      commands. Any of them may be a friend, and your officers' word on it is often wrong.
first: a

clock:
  start: 1864-10-06 09:00
  end: 1864-10-06 15:00
  dawn: 06:00
  dusk: 18:00

rules: [blind-commands, secret-orders, suit-draw, spotting]

set-up:
  - {units: [GenAlder, Alder], hex: 0301}
  - {units: [GenBirch, Birch], hex: 1301}
  - {units: [GenCedar, Cedar], hex: 2301}
  - {units: [GenDogwood, Dogwood], hex: 2410}
  - {units: [GenElm, Elm], hex: 2220}
  - {units: [GenFir, Fir], hex: 1220}
  - {units: [GenGum, Gum], hex: 0220}
  - {units: [GenHickory, Hickory], hex: 0111}

sites:
  # Clockwise round the rim, from the north-west corner. None is in sight of another, or within four hexes of it
  - {kind: start, hex: 0301}
  - {kind: start, hex: 0801}
  - {kind: start, hex: 1301}
  - {kind: start, hex: 1802}
  - {kind: start, hex: 2301}
  - {kind: start, hex: 2405}
  - {kind: start, hex: 2410}
  - {kind: start, hex: 2416}
  - {kind: start, hex: 2220}
  - {kind: start, hex: 1720}
  - {kind: start, hex: 1220}
  - {kind: start, hex: 0720}
  - {kind: start, hex: 0220}
  - {kind: start, hex: 0116}
  - {kind: start, hex: 0111}
  - {kind: start, hex: 0106}

  - {kind: farm, hex: Spring Farm}
  - {kind: farm, hex: North Farm}
  - {kind: farm, hex: Hollow Farm}
  - {kind: farm, hex: Ridge Farm}
  - {kind: farm, hex: West Farm}
  - {kind: farm, hex: Meadow Farm}
  - {kind: farm, hex: Creek Farm}
  - {kind: farm, hex: South Farm}

  - {kind: food, hex: Grist Mill}
  - {kind: food, hex: Granary}
  - {kind: food, hex: Smokehouse}
  - {kind: food, hex: Corn Cribs}

  - {kind: stronghold, hex: Signal Knob}
  - {kind: stronghold, hex: Stony Point}
  - {kind: stronghold, hex: Bald Hill}
  - {kind: stronghold, hex: Round Knoll}
  - {kind: stronghold, hex: Fox Hill}
  - {kind: stronghold, hex: Chapel Hill}

# Each commander is scored on his own secret orders.
victory:
  results:
    - {title: The valley falls quiet}
