# A short fight for random games, with something for every rule to act on: a town, woods, works, trains, wagons,
# cavalry, guns, and reinforcements whose times may vary. It is not history.
kind: scenario
format: 1
title: A sampler
summary: Two small corps meet between Culp's Hill and the town, from evening into the night.
map: gettysburg
order-of-battle: gettysburg

sides:
  - {id: union, name: Union, style: union}
  - {id: confederate, name: Confederate, style: confederate}
seats:
  - {id: union}
  - {id: confederate}
first: confederate

clock:
  start: 1863-07-01 18:30
  end: 1863-07-02 00:00
  dawn: 05:00
  dusk: 21:00
  twilight:
    20:00: 5
    20:30: 3

rules: [alternating-turns]

set-up:
  - {units: [Howard, Steinwehr, Coster], hex: Cemetery Hill, facing: NE}
  - {units: [SmithUS], hex: Culp's Hill, facing: NE}
  - {units: [Osborn], hex: 3827, facing: NE}
  - {units: [Buford, Gamble], hex: 3624, facing: NE}
  - {units: [WagonXI], hex: 3828, facing: NE}
  - {units: [TrainUS], hex: Power's Hill, facing: NW}

  - {units: [Ewell, Early, HaysCS], hex: Town Square, facing: SE}
  - {units: [Avery], hex: 4223, facing: SW}
  - {units: [Gordon], hex: 4626, facing: W}
  - {units: [Nelson], hex: 4422, facing: SW}
  - {units: [WagonEwell], hex: 3618, facing: SE}
  - {units: [TrainCS], hex: Almshouse, facing: SE}

arrivals:
  - {time: 19:30, earliest: 19:00, hex: 5642, goal: Spangler's Spring, units: [Geary, Greene]}
  - {time: 19:30, earliest: 18:30, hex: 4901, goal: Benner Farm, units: [Jenkins]}

orders:
  - {force: Ewell, task: attack, goal: Cemetery Hill}
  - {force: XICorps, task: defend, goal: Cemetery Hill}
  - {force: Buford, task: attack, goal: Town Square}

victory:
  objectives:
    - {hex: Town Square, points: 4, holder: confederate}
    - {hex: Cemetery Hill, points: 6, holder: union}
    - {hex: Culp's Hill, points: 4, holder: union}
  casualty: 1/2
  wrecked-brigade: 1
  results:
    - {at-least: 4, title: Union victory, winner: union}
    - {title: Confederate victory, winner: confederate}
