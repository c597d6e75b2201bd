# Eight invented commands for the blind game. They are alike in all but name, so that nothing tells them apart.
# Each is a side of its own: who is whose friend is a secret of the game, and stands in no file.
kind: order-of-battle
format: 1
title: Eight brigades in a valley
forces:
  - id: Alder
    name: Alder Command
    echelon: army
    side: a
    units:
      - {id: GenAlder, name: Gen. Alder, arm: leader, stars: 2, ratings: [1]}
      - {id: Alder, arm: infantry, strength: 15, morale: C}

  - id: Birch
    name: Birch Command
    echelon: army
    side: b
    units:
      - {id: GenBirch, name: Gen. Birch, arm: leader, stars: 2, ratings: [1]}
      - {id: Birch, arm: infantry, strength: 15, morale: C}

  - id: Cedar
    name: Cedar Command
    echelon: army
    side: c
    units:
      - {id: GenCedar, name: Gen. Cedar, arm: leader, stars: 2, ratings: [1]}
      - {id: Cedar, arm: infantry, strength: 15, morale: C}

  - id: Dogwood
    name: Dogwood Command
    echelon: army
    side: d
    units:
      - {id: GenDogwood, name: Gen. Dogwood, arm: leader, stars: 2, ratings: [1]}
      - {id: Dogwood, arm: infantry, strength: 15, morale: C}

  - id: Elm
    name: Elm Command
    echelon: army
    side: e
    units:
      - {id: GenElm, name: Gen. Elm, arm: leader, stars: 2, ratings: [1]}
      - {id: Elm, arm: infantry, strength: 15, morale: C}

  - id: Fir
    name: Fir Command
    echelon: army
    side: f
    units:
      - {id: GenFir, name: Gen. Fir, arm: leader, stars: 2, ratings: [1]}
      - {id: Fir, arm: infantry, strength: 15, morale: C}

  - id: Gum
    name: Gum Command
    echelon: army
    side: g
    units:
      - {id: GenGum, name: Gen. Gum, arm: leader, stars: 2, ratings: [1]}
      - {id: Gum, arm: infantry, strength: 15, morale: C}

  - id: Hickory
    name: Hickory Command
    echelon: army
    side: h
    units:
      - {id: GenHickory, name: Gen. Hickory, arm: leader, stars: 2, ratings: [1]}
      - {id: Hickory, arm: infantry, strength: 15, morale: C}
