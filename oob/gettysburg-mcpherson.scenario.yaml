# The opening fight at Gettysburg, as a first game. Places, times and victory points are model-estimated.
kind: scenario
format: 1
title: McPherson Ridge
summary: >-
  1 July 1863, 9 am. Buford's cavalry must hold the ridges west of Gettysburg against Heth's division until Reynolds
  brings up the infantry. Eight turns and about an hour's play, with hints.
map: gettysburg
order-of-battle: gettysburg

sides:
  - {id: union, name: Union, style: union}
  - {id: confederate, name: Confederate, style: confederate}
seats:
  - id: union
    briefing: >-
      Two brigades of your cavalry and one battery hold McPherson Ridge. Heth is deploying on Herr Ridge, to the west,
      with more than twice their number. Reynolds and Wadsworth's infantry are far to the south, on the Emmitsburg
      Road: send them to the Seminary at once, and they will be up in three or four turns. Until then, make the enemy
      spend time. In 1863 the Union kept McPherson Farm, Herbst Woods, the Railroad Cut and the Seminary, but Reynolds
      fell: that is a draw. Hold them all at 1 pm, and keep him alive, to win. Keep Reynolds out of the firing line:
      his death is worth 12 points to the enemy.
  - id: confederate
    briefing: >-
      Archer, Davis and Pegram's guns stand on Herr Ridge. Pettigrew and Brockenbrough are coming down the
      Chambersburg Pike behind them. Only cavalry holds McPherson Ridge, across Willoughby Run, but Union infantry
      will join it in three or four turns, so strike early. In 1863 Heth was thrown back, but Reynolds was killed:
      that is a draw. You win by taking McPherson Farm, Herbst Woods and the Railroad Cut, and keeping them until 1
      pm. The Seminary, on the next ridge, makes the victory decisive.
first: confederate

clock:
  start: 1863-07-01 09:00
  end: 1863-07-01 13:00
  dawn: 05:00
  dusk: 21:00

rules: [concealment, observation, fatigue, road-column, vp-awards, time-cards, prisoners, shot-and-shell]
settings:
  concealment.union: 12
  concealment.confederate: 11
  vp-awards.union-wagon: 2
  vp-awards.confederate-wagon: 3

set-up:
  - {units: [Gamble], hex: Herbst Woods, facing: W}
  - {units: [Buford, Calef], hex: 2616, facing: W}
  - {units: [Devin], hex: 2614, facing: W}
  - {units: [WagonCavalry], hex: 3219, facing: W}
  - {units: [Reynolds, Wadsworth, Cutler], hex: 2935, formation: column, facing: NE}
  - {units: [Meredith], hex: 2738, formation: column, facing: NE}
  - {units: [Stevens], hex: 2640, formation: limbered, facing: NE}

  - {units: [Heth, Archer], hex: 2015, facing: E}
  - {units: [Pegram], hex: 2014, facing: E}
  - {units: [Davis], hex: 2212, facing: SE}

arrivals:
  - {time: 09:00, hex: 0104, goal: Herr Tavern, units: [Pettigrew, Brockenbrough]}
  - {time: 10:00, hex: 0104, goal: 1812, units: [WagonHill]}

orders:
  - {force: Buford, task: defend, goal: McPherson Farm, text: Hold the ridge until the infantry is up.}
  - {force: ICorps, task: attack, goal: McPherson Farm, text: Relieve the cavalry and clear the ridge.}
  - {force: Heth, task: attack, goal: Lutheran Seminary, text: Drive in the cavalry and push on to the town.}

sites:
  - {kind: supply, side: union, name: Emmitsburg Road, hex: 1954}
  - {kind: supply, side: confederate, name: Chambersburg Pike, hex: 0104}

# What was done, after the published accounts. The hours and the hexes are model-estimated.
history:
  # The morning's share of each division's loss in the whole battle is model-estimated.
  losses:
    - {force: Heth, men: 1000}
    - {force: Wadsworth, men: 950}
    - {force: Buford, men: 100}
  orders:
    - {start: 09:00, force: Buford, task: delay, goal: McPherson Farm, facing: W}
    - {start: 09:00, force: Wadsworth, task: attack, goal: McPherson Farm}
    - {start: 09:30, force: Heth, task: attack, goal: McPherson Farm, brigades: [Archer, Davis]}
    - {start: 11:00, force: Buford, task: defend, goal: 2922, facing: W}
    - {start: 11:30, force: Heth, task: move, goal: Herr Tavern}
    - {start: 11:30, force: Wadsworth, task: defend, goal: McPherson Farm, facing: W}

# In 1863 the Union kept the ridge, losses were about even, and Reynolds fell: a net of about 0, a draw.
victory:
  objectives:
    - {hex: McPherson Farm, points: 3, holder: union}
    - {hex: Herbst Woods, points: 3, holder: union}
    - {hex: Railroad Cut, points: 2, holder: union}
    - {hex: Lutheran Seminary, points: 6, holder: union}
    - {hex: Herr Tavern, points: 3, holder: confederate}
  casualty: 1/2
  wrecked-brigade: 1
  wrecked-division: 2
  results:
    - {at-least: 14, title: Decisive Union victory, winner: union}
    - {at-least: 5, title: Minor Union victory, winner: union}
    - {at-least: -5, title: Draw}
    - {at-least: -14, title: Minor Confederate victory, winner: confederate}
    - {title: Decisive Confederate victory, winner: confederate}

hints:
  - prompt: set-up
    text: A marker hides what a counter is, and a dummy looks just the same. For a first game, accept the proposal.
  - prompt: approach-march
    seat: union
    until: 09:00
    text: Use Orders on the roster to march Wadsworth's division, and I Corps for its guns, to the Lutheran Seminary.
  - prompt: approach-march
    seat: confederate
    until: 09:00
    text: Pettigrew and Brockenbrough march in by themselves. Units near the enemy move by card, after this step.
  - prompt: approach-march
    until: 10:30
    text: A column is fast on a road but cannot fire. Form line before you come within two hexes of the enemy.
  - prompt: card
    until: 10:00
    text: Both sides spend one track of time. A movement card keeps the play with you; a combat card hands it over.
  - prompt: card
    seat: confederate
    until: 09:30
    text: Move Heth's division up with Directed Move or Advance, then Assault. Bombard fires Pegram's guns from afar.
  - prompt: card
    seat: union
    until: 09:30
    text: Time that you spend is time that Heth cannot use. Even a small move by Buford shortens his turn.
  - prompt: card-move
    until: 10:30
    text: Select a brigade to see where it can go. End facing the enemy, since fire from a flank hurts far more.
  - prompt: card-move
    until: 10:30
    text: One hex fires at most an A. Extend a bigger brigade sideways to bring the rest of it to bear.
  - prompt: attack
    until: 11:00
    text: Guns reach ten hexes. Muskets reach two, and hit twice as hard at one. The defender fires first.
  - prompt: answer
    until: 11:00
    text: A unit that faces its attacker fires back without a card. Hold turns it to him; Fall Back fires and withdraws.
  - prompt: movement
    until: 10:00
    text: Select a unit to see where it can go, or send a whole division to a place. Only lines and unlimbered guns fire.
  - prompt: defensive-fire
    until: 10:30
    text: The enemy has moved, and you fire first. Muskets reach two hexes and guns ten, in the arc ahead.
  - prompt: offensive-fire
    until: 10:30
    text: Join several units' fire on one target, from a flank if you can. A unit that fires loses its marker.
