# The first day of Gettysburg as a staff game. Its set-up, arrivals and victory points are those of gettysburg-day-1,
# up to nightfall, and are model-estimated as they are there.
kind: scenario
format: 1
title: Gettysburg, the staff game
summary: >-
  1 July 1863, 7:30 am to 9 pm, for four players and an umpire, who may be the program. Each headquarters
  commands from a map of its own drawing, on reports that are late, garbled or false. 27 turns.
map: gettysburg
order-of-battle: gettysburg

sides:
  - {id: union, name: Union, style: union}
  - {id: confederate, name: Confederate, style: confederate}
seats:
  - id: union
    name: Union field
    briefing: >-
      You move the Union counters, as headquarters directs. Buford is alone west of the town, with Heth coming down
      the Chambersburg Pike. Headquarters knows only what you report, and not all of that will arrive: report early
      and often. A corps keeps to its order until an op sheet comes, unless its leader shows initiative. The guns of
      XI and XII Corps are the reserve, and fire at long range only on a mission from headquarters. In 1863 the Union
      lost all but the hills, and 9,000 men: to do the same is a minor defeat.
  - id: confederate
    name: Confederate field
    briefing: >-
      You move the Confederate counters, as headquarters directs. Heth leads Hill's corps towards the town, and Ewell
      will come in from the north. Headquarters knows only what you report, and not all of that will arrive. A corps
      keeps to its order until an op sheet comes, unless its leader shows initiative. The corps' own battalions of
      guns are the reserve, and fire at long range only on a mission from headquarters. In 1863 Lee took the ridges
      and the town, but neither hill: to do as well is a minor victory.
  - id: union-hq
    name: Union headquarters
    side: union
    off-map: yes
    briefing: >-
      Your cavalry is somewhere west of Gettysburg, and has seen enemy infantry on the Chambersburg Pike. I Corps
      should be up by mid-morning and XI Corps by noon; XII and III Corps follow in the evening. The rest of Lee's
      army may be to the north. The agreed plan is on your map. Above all, Cemetery Hill and Culp's Hill must be yours
      at nightfall. A corps takes about three hours to mount an attack, and less to move or to defend, so order early.
      In 1863 the Union lost all but the hills, and 9,000 men: to do the same is a minor defeat.
  - id: confederate-hq
    name: Confederate headquarters
    side: confederate
    off-map: yes
    briefing: >-
      With Stuart away you know little of the enemy. Heth has gone towards Gettysburg to learn what is there, and the
      rest of Hill's corps follows him. Ewell is marching down from the north, and should be felt by noon. The agreed
      plan is on your map. The town earns you little; Cemetery Hill or Culp's Hill would decide the day. A division
      takes about an hour and a half to mount an attack, and a corps twice that, so order early. In 1863 Lee took the
      ridges and the town, but neither hill: to do as well is a minor victory.
first: confederate

clock:
  start: 1863-07-01 07:30
  end: 1863-07-01 21:00
  dawn: 05:00
  dusk: 21:00
  twilight:
    19:30: 10
    20:00: 5
    20:30: 3

# Turns alternate, which needs the fewest sittings; time-cards can be chosen instead.
rules: [alternating-turns, off-map-command, message-friction, op-sheets, fire-requests, orders, gun-supply, concealment,
  observation, road-column, vp-awards, prisoners, shot-and-shell]
settings:
  concealment.union: 36
  concealment.confederate: 53
  # The Union's Artillery Reserve was still at Taneytown, so the guns of two corps stand in for it.
  fire-requests.reserve: XICorps XIICorps Hill Ewell
  time-cards.schedule: 1863-07-01T13:30 24 8; 1863-07-01T18:00 12 6
  vp-awards.union-wagon: 2
  vp-awards.union-train: 16
  vp-awards.confederate-wagon: 3
  vp-awards.confederate-train: 12
  vp-awards.vital: Lee

set-up:
  - {units: [Gamble], hex: McPherson Farm, facing: W}
  - {units: [Buford, Calef], hex: 2616, facing: W}
  - {units: [Devin], hex: 2813, formation: mounted, facing: NW}
  - {units: [WagonCavalry], hex: 3420, facing: W}

arrivals:
  # Chambersburg Pike
  - {time: 07:30, hex: 0104, goal: Herr Tavern, units: [Heth, Archer, Davis]}
  - {time: 08:00, hex: 0104, goal: 1913, units: [Pegram]}
  - {time: 08:30, hex: 0104, goal: Herr Tavern, units: [Pettigrew, Brockenbrough]}
  - {time: 10:00, hex: 0104, goal: 1913, units: [McIntoshCS]}
  - {time: 10:30, hex: 0104, goal: Herr Tavern, units: [JGarnett]}
  - {time: 11:00, hex: 0104, goal: 1611, units: [Pender, Perrin, Scales, Lane, Thomas, Poague]}
  - {time: 12:00, hex: 0104, goal: 1913, units: [Hill, WagonHill]}
  - {time: 13:30, hex: 0104, goal: Herr Tavern, units: [Lee]}
  - {time: 16:00, hex: 0104, goal: Herr Ridge, units: [Anderson, Wilcox, Mahone, WrightCS, Lang, Posey, Sumter]}
  - {time: 16:30, hex: 0104, goal: Herr Tavern, units: [Longstreet]}
  - {time: 17:30, hex: 0104, goal: Thompson House, units: [Johnson, JMJones, Nicholls, Steuart, Walker, Latimer]}
  - {time: 19:00, hex: 0104, goal: McPherson Farm, units: [Dance, Nelson]}

  # From the north, behind Oak Hill
  - {time: 11:30, hex: 2601, goal: Oak Hill, units: [Ewell, Rodes, Iverson, Carter, ONeal, Doles, Daniel, Ramseur]}

  # Carlisle Road
  - {time: 14:00, hex: 3301, goal: 3608, units: [WagonEwell]}

  # Harrisburg Road
  - {time: 13:30, hex: 4901, goal: Benner Farm, units: [Early, Gordon, HPJones, HaysCS, Avery, SmithCS]}
  - {time: 17:00, hex: 4901, goal: 4409, units: [Jenkins]}

  # Emmitsburg Road
  - {time: 08:30, hex: 1954, goal: Lutheran Seminary, units: [Reynolds, Wadsworth, Cutler, Meredith, Stevens]}
  - {time: 09:30, hex: 1954, goal: 3022, units: [Doubleday, Stone]}
  - {time: 09:30, hex: 1954, goal: Cemetery Hill, units: [Howard]}
  - {time: 10:00, hex: 1954, goal: 3221, units: [Robinson, Baxter, Paul]}
  - {time: 10:00, hex: 1954, goal: Lutheran Seminary, units: [Wainwright, WagonI]}
  - {time: 11:00, hex: 1954, goal: Almshouse, units: [Barlow, VonGilsa, Ames]}
  - {time: 17:00, hex: 1954, goal: Cemetery Ridge, units: [Sickles, Birney, Graham, Ward, Randolph]}
  - {time: 17:30, hex: 1954, goal: Cemetery Hill, units: [Stannard]}

  # Fairfield Road
  - {time: 10:00, hex: 0129, goal: 3022, units: [Biddle]}

  # Taneytown Road
  - {time: 10:30, hex: 3854, goal: Pennsylvania College, units: [Schurz, Schimmelfennig, Krzyzanowski, Dilger]}
  - {time: 12:30, hex: 3854, goal: Cemetery Hill, units: [Steinwehr, Coster, SmithUS, Osborn, WagonXI]}
  - {time: 15:30, hex: 3854, goal: Cemetery Hill, units: [Hancock]}

  # Baltimore Pike
  - {time: 16:00, hex: 5642, goal: Spangler's Spring, units: [Williams, McDougall, Ruger]}
  - {time: 16:30, hex: 5642, goal: Power's Hill, units: [Geary, Candy, Greene, Cobham]}
  - {time: 17:00, hex: 5642, goal: 4232, units: [Slocum, Muhlenberg, Atwell, WagonXII]}

orders:
  - {force: Buford, task: defend, goal: McPherson Farm, text: Hold the ridge until the infantry is up.}
  - {force: ICorps, task: attack, goal: McPherson Farm, text: Relieve the cavalry and clear the ridge.}
  - {force: XICorps, task: defend, goal: Almshouse, text: Cover the right of I Corps north of the town.}
  - {force: Steinwehr, task: defend, goal: Cemetery Hill, text: Hold the hill as a rallying point.}
  - {force: Heth, task: attack, goal: Lutheran Seminary, text: Drive in the cavalry and push on to the town.}
  - {force: Pender, task: attack, goal: Lutheran Seminary, text: Support Heth and carry the ridge.}
  - {force: Ewell, task: attack, goal: Pennsylvania College, text: Strike the flank of the troops that face Hill.}
  - {force: Early, task: attack, goal: Town Square, text: Come in on the left of Rodes.}
  - {force: Johnson, task: move, goal: Thompson House, text: Rejoin the corps by the Chambersburg Pike.}

sites:
  - {kind: supply, side: union, name: Baltimore Pike, hex: 5642}
  - {kind: supply, side: union, name: Taneytown Road, hex: 3854}
  - {kind: supply, side: confederate, name: Chambersburg Pike, hex: 0104}
  - {kind: supply, side: confederate, name: Fairfield Road, hex: 0129}

# What was done, after the published accounts. The hours and the hexes are model-estimated. The losses are the usual
# round figures.
history:
  losses:
    - {force: Potomac, men: 9000}
    - {force: Virginia, men: 6500}
  orders:
    # The morning
    - {start: 07:30, force: Buford, task: delay, goal: McPherson Farm, facing: W}
    - {start: 07:30, force: Heth, task: move, goal: Herr Tavern}
    - {start: 08:30, force: Wadsworth, task: attack, goal: McPherson Farm}
    - {start: 09:30, force: Heth, task: attack, goal: McPherson Farm, brigades: [Archer, Davis]}
    - {start: 09:30, force: Doubleday, task: defend, goal: 2520, facing: W}
    - {start: 10:00, force: Robinson, task: move, goal: Lutheran Seminary}
    - {start: 10:30, force: Schurz, task: defend, goal: 3414, facing: NW}
    - {start: 11:00, force: Buford, task: defend, goal: 2924, facing: W}
    - {start: 11:00, force: Barlow, task: defend, goal: Almshouse, facing: NE}
    - {start: 11:00, force: Pender, task: move, goal: 1812}
    - {start: 11:30, force: Heth, task: move, goal: Herr Tavern}
    - {start: 11:30, force: Wadsworth, task: defend, goal: McPherson Farm, facing: W}
    - {start: 11:30, force: Rodes, task: move, goal: Oak Hill}
    - {start: 12:30, force: Robinson, task: defend, goal: 3013, facing: NW}
    - {start: 12:30, force: Steinwehr, task: defend, goal: Cemetery Hill, facing: NW}
    # The afternoon
    - {start: 13:30, force: Early, task: move, goal: Benner Farm}
    - {start: 14:00, force: Barlow, task: defend, goal: Barlow's Knoll, facing: NE}
    - {start: 14:00, force: Rodes, task: attack, goal: 3014}
    - {start: 15:30, force: Rodes, task: attack, goal: Thompson House}
    - {start: 14:30, force: Heth, task: attack, goal: McPherson Farm}
    - {start: 15:00, force: Early, task: attack, goal: Barlow's Knoll}
    - {start: 16:00, force: Early, task: attack, goal: Town Square}
    - {start: 14:30, force: Pender, task: move, goal: 2316}
    - {start: 15:30, force: Pender, task: attack, goal: Lutheran Seminary, brigades: [Perrin, Scales, Lane]}
    - {start: 16:00, force: Wadsworth, task: defend, goal: Thompson House, facing: W}
    - {start: 16:00, force: Doubleday, task: defend, goal: Lutheran Seminary, facing: W}
    - {start: 16:30, force: Heth, task: move, goal: 2319}
    - {start: 16:30, force: Rodes, task: attack, goal: Pennsylvania College}
    - {start: 16:30, force: Barlow, task: move, goal: East Cemetery Hill}
    - {start: 16:30, force: Schurz, task: move, goal: 3727}
    - {start: 16:30, force: Buford, task: move, goal: 3434}
    - {start: 16:30, force: Robinson, task: move, goal: 3730}
    - {start: 16:30, force: Doubleday, task: move, goal: 3830}
    - {start: 16:30, force: Wadsworth, task: move, goal: 4128}
    # The evening
    - {start: 16:00, force: Williams, task: defend, goal: Spangler's Spring, facing: E}
    - {start: 16:30, force: Geary, task: defend, goal: 3541, facing: W}
    - {start: 17:00, force: Birney, task: defend, goal: Weikert Farm, facing: W}
    - {start: 18:00, force: Early, task: defend, goal: 3921, facing: SE}
    - {start: 18:00, force: Rodes, task: defend, goal: 3421, facing: SE}
    - {start: 18:00, force: Pender, task: defend, goal: 2925, facing: E}
    - {start: 18:00, force: Barlow, task: defend, goal: East Cemetery Hill, facing: NE}
    - {start: 18:00, force: Schurz, task: defend, goal: 3726, facing: NW}
    - {start: 18:00, force: Wadsworth, task: defend, goal: Culp's Hill, facing: NE}

# In 1863 the Confederates took all but the hills. The Union lost about 9,000 men to their 6,500, with Reynolds, ten
# brigades and four divisions: a net of about -27, a minor Confederate victory.
victory:
  objectives:
    - {hex: McPherson Farm, points: 4, holder: union}
    - {hex: Oak Hill, points: 4, holder: union}
    - {hex: Barlow's Knoll, points: 4, holder: union}
    - {hex: Lutheran Seminary, points: 10, holder: union}
    - {hex: Town Square, points: 12, holder: union}
    - {hex: Cemetery Hill, points: 20, holder: union}
    - {hex: Culp's Hill, points: 14, holder: union}
    - {hex: The Angle, points: 5, holder: union}
    - {hex: Little Round Top, points: 5, holder: union}
  casualty: 1/3
  wrecked-brigade: 1
  wrecked-division: 2
  results:
    - {at-least: 38, title: Decisive Union victory, winner: union}
    - {at-least: 12, title: Minor Union victory, winner: union}
    - {at-least: -14, title: Draw}
    - {at-least: -40, title: Minor Confederate victory, winner: confederate}
    - {title: Decisive Confederate victory, winner: confederate}
