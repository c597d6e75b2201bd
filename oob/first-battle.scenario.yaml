# A lesson, loosely drawn from the fight at McPherson Ridge. Places and victory points are model-estimated.
kind: scenario
format: 1
title: A first battle
summary: >-
  Start here. Three turns and a handful of counters, with a guide at your elbow: move, fire and charge, play cards and
  find out what lies under a marker. A quarter of an hour.
map: gettysburg
order-of-battle: gettysburg

sides:
  - {id: union, name: Union, style: union}
  - {id: confederate, name: Confederate, style: confederate}
seats:
  - id: union
    briefing: >-
      Stone's brigade must keep two brigades of infantry off McPherson Farm for an hour and a half.
      The guide is written for the other side.
  - id: confederate
    briefing: >-
      Two brigades of Heth's division have come down Herr Ridge, under Pegram's guns. Somebody is holding McPherson Farm, the
      ringed hex beyond the stream. Find out who, and take it in three turns. The yellow note beside the map will tell
      you what to do at each step.
first: confederate

clock:
  start: 1863-07-01 09:00
  end: 1863-07-01 10:30
  dawn: 05:00
  dusk: 21:00

rules: [time-cards, concealment, observation]
settings:
  concealment.union: 3
  concealment.confederate: 3
  time-cards.confederate-opening: directed-move directed-move assault assault assault assault

set-up:
  - {units: [Doubleday, Stone], hex: McPherson Farm, facing: W}

  - {units: [Heth, Archer], hex: 2316, facing: E}
  - {units: [Davis], hex: 2215, facing: E}
  - {units: [Pegram], hex: 2014, facing: E}

orders:
  - {force: Doubleday, task: defend, goal: McPherson Farm, text: Hold the farm.}
  - {force: Heth, task: attack, goal: McPherson Farm, text: Take the farm.}

sites:
  - {kind: supply, side: union, name: Emmitsburg Road, hex: 1954}
  - {kind: supply, side: confederate, name: Chambersburg Pike, hex: 0104}

victory:
  objectives:
    - {hex: McPherson Farm, points: 6, holder: union}
  casualty: 1/2
  results:
    - {at-least: 4, title: Union victory, winner: union}
    - {at-least: 0, title: Draw}
    - {title: Confederate victory, winner: confederate}

# Of the hints for one prompt, the first that is not out of date shows.
hints:
  - prompt: set-up
    seat: confederate
    text: >-
      The grey counters are yours. A yellow corner means that the enemy sees only a marker there, and you will see
      only green markers for his. Choose Done.
  - prompt: approach-march
    seat: confederate
    until: 09:00
    text: >-
      Your brigades are too near the enemy to march freely, so they move by card. Click Directed Move below the map,
      which says Done for you, and then Archer's counter.
  - prompt: approach-march
    seat: confederate
    text: >-
      A new turn. If the enemy holds the farm and Archer or Davis is next to it, click Assault. Otherwise click a
      movement card. The farm is yours if you stand on it when a turn ends.
  - prompt: card
    seat: confederate
    until: 09:00
    text: >-
      Each card spends time, from the track at the top. If your brigades have not moved, play Directed Move. If they
      have, play Assault, which the guide will take you through; or Pass.
  - prompt: card
    seat: confederate
    text: >-
      Move first, since a combat card gives the enemy the next play. Then Assault, if he is within two hexes of a
      brigade's front. Once you hold the farm, or have nothing left to do, Pass.
  - prompt: card-move
    seat: confederate
    until: 09:00
    text: >-
      The pale hexes are those that the selected brigade can reach. Point at one near the farm to see its cost and its
      risk, and click to go there. Do the same with Davis, and choose Done.
  - prompt: card-move
    seat: confederate
    text: >-
      Red hatching shows where the enemy can fire. If the farm is empty, walk in. If not, come up on his side, since a
      flank shot hurts more. Then choose Done.
  - prompt: attack
    seat: confederate
    until: 09:00
    text: >-
      For a first volley, choose Fire as proposed; or Done, once you have named the attackers yourself. Whoever fires or
      is fired on loses his marker. The defender fires first.
  - prompt: attack
    seat: confederate
    text: >-
      Click a brigade, and then the enemy in the red ring. Fire alone wears him down. To take his hex, choose Fire and
      close: point at it to see the odds. Add the other brigade, and choose Done.
  - prompt: answer
    seat: confederate
    text: >-
      You are attacked. Those who face the enemy fire back whatever you do. A card would only add to that, and cost
      time. Play none.
