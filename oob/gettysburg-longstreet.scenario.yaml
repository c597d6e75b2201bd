# The southern half of gettysburg-day-2, as a staff game for one evening. Places, times, the works and the victory
# points are model-estimated. McLaws goes in with Hood, an hour early, so that no player begins by waiting.
kind: scenario
format: 1
title: Longstreet's attack, a staff game
summary: >-
  2 July 1863, 4 pm to 8 pm, for six to eight players in about two hours. Three Confederate divisions fall on three
  Union corps, and each side's headquarters must judge from reports where to send its reserve. 8 turns.
map: gettysburg
order-of-battle: gettysburg

sides:
  - {id: union, name: Union, style: union}
  - {id: confederate, name: Confederate, style: confederate}
seats:
  - id: union
    name: III Corps
    briefing: >-
      You have taken your corps out to the Peach Orchard and Devil's Den, and both its flanks are in the air. The
      enemy is in the woods in front of you. You also move the Artillery Reserve, which fires at long range only on a
      mission from headquarters. Headquarters knows only what you report: say where the blow falls, and ask for help
      early.
  - id: v-corps
    name: V Corps
    side: union
    forces: [VCorps]
    briefing: >-
      You are marching to the left, in column. Nobody holds Little Round Top, and the enemy may be nearer to it than
      you are. Secure it, and then support the left of III Corps. Headquarters knows only what you report.
  - id: ii-corps
    name: II Corps
    side: union
    forces: [IICorps]
    briefing: >-
      You hold Cemetery Ridge, and III Corps has left a gap on your left. Caldwell's division is to go and fill it.
      Your other two keep to the ridge until an op sheet comes, unless a leader shows initiative. Enemy guns and
      infantry are on Seminary Ridge. Headquarters knows only what you report.
  - id: confederate
    name: McLaws
    briefing: >-
      The enemy is in the Peach Orchard, where you were told that there was nobody. Break him there, and go on to the
      Trostle farm. You also move Longstreet and the corps' own guns, which fire at long range only on a mission from
      headquarters. Headquarters knows only what you report.
  - id: hood
    name: Hood
    side: confederate
    forces: [Hood]
    briefing: >-
      You are the army's right. Go through Devil's Den, and take Little Round Top before the enemy holds it in
      strength. Headquarters still believes that his flank lies further north, and knows only what you report.
  - id: anderson
    name: Anderson
    side: confederate
    forces: [Hill]
    briefing: >-
      Move up to the Emmitsburg Road, on the left of McLaws. You attack only on an op sheet, or on your own
      initiative. You can see more of Cemetery Ridge than anyone: tell headquarters when the enemy thins it.
  - id: union-hq
    name: Union headquarters
    side: union
    off-map: yes
    briefing: >-
      III Corps has gone forward without orders, and you do not know what is in front of it. V Corps is marching to the
      left, and Caldwell's division is to follow. The rest of II Corps and the Artillery Reserve are all that you have
      in hand. You can spare the salient, but not Little Round Top or the ridge. An op sheet takes an hour or more, so
      ask early and order early. In 1863 the Union lost the salient and kept the rest: that is a draw.
  - id: confederate-hq
    name: Confederate headquarters
    side: confederate
    off-map: yes
    briefing: >-
      Hood and McLaws are going in against what you take to be the enemy's left flank. Anderson is only moving up: where
      and when he attacks is for you to say, and a division takes about an hour and a half to mount an attack. In 1863
      Lee took the Peach Orchard, the Wheatfield and Devil's Den: that is a draw. To win, take Little Round Top or the
      ridge as well.
first: confederate

clock:
  start: 1863-07-02 16:00
  end: 1863-07-02 20:00
  dawn: 05:00
  dusk: 21:00
  twilight:
    19:30: 10

# No concealment: its set-up and its markers would not fit the evening.
rules: [alternating-turns, off-map-command, message-friction, op-sheets, fire-requests, orders, gun-supply, vp-awards,
  prisoners, shot-and-shell]
settings:
  gun-supply.union: 90
  gun-supply.confederate: 45
  fire-requests.reserve: Reserve Longstreet
  vp-awards.union-wagon: 2
  vp-awards.union-train: 16
  vp-awards.confederate-wagon: 3
  vp-awards.confederate-train: 12

set-up:
  # III Corps, in the salient
  - {units: [Sickles], hex: Trostle Farm}
  - {units: [Ward], hex: 3144, facing: SW}
  - {units: [DeTrobriand], hex: 3042, facing: SW}
  - {units: [Birney], hex: Wheatfield}
  - {units: [Winslow], hex: Wheatfield, facing: SW}
  - {units: [Graham, Randolph], hex: Peach Orchard, facing: W}
  - {units: [Carr], hex: 2935, facing: NW}
  - {units: [Humphreys, Brewster], hex: 2937, facing: W}
  - {units: [Burling], hex: 3038, facing: W}
  - {units: [WagonIII], hex: 3438, facing: W}

  # II Corps, on Cemetery Ridge
  - {units: [Hancock], hex: 3633}
  - {units: [WagonII], hex: 3733, facing: W}
  - {units: [Cross], hex: 3536, facing: W}
  - {units: [Caldwell, Kelly], hex: 3535, facing: W}
  - {units: [Zook], hex: 3635, facing: W}
  - {units: [Brooke], hex: 3534, facing: W}
  - {units: [Hall, Hazard], hex: Copse of Trees, facing: W}
  - {units: [Webb, Cushing], hex: The Angle, facing: W}
  - {units: [Gibbon, Harrow], hex: 3533, facing: W}
  - {units: [Smyth], hex: Bryan Farm, facing: W}
  - {units: [HaysUS, Willard], hex: Ziegler's Grove, facing: W}

  # V Corps, marching to the left
  - {units: [Barnes, Vincent], hex: 3739, formation: column, facing: SW}
  - {units: [Sweitzer], hex: 3738, formation: column, facing: SW}
  - {units: [Tilton], hex: 3837, formation: column, facing: SW}
  - {units: [Sykes, Hazlett], hex: 3836, formation: limbered, facing: W}
  - {units: [Martin], hex: 3937, formation: limbered, facing: W}
  - {units: [Ayres, Weed], hex: 4137, formation: column, facing: W}
  - {units: [Day], hex: 4138, formation: column, facing: W}
  - {units: [Burbank], hex: 4237, formation: column, facing: W}
  - {units: [Crawford, McCandless], hex: 4436, formation: column, facing: W}
  - {units: [Fisher], hex: 4437, formation: column, facing: W}
  - {units: [WagonV], hex: 4338, facing: W}

  # The Artillery Reserve
  - {units: [McGilvery], hex: 2839, facing: SW}
  - {units: [Bigelow], hex: 2940, facing: SW}
  - {units: [Tyler, Ransom, Turnbull], hex: 3834, formation: limbered, facing: W}
  - {units: [Sterling, Fitzhugh], hex: 3934, formation: limbered, facing: W}
  - {units: [TrainUS], hex: 4440, facing: NW}

  # Longstreet, on Warfield Ridge
  - {units: [Longstreet], hex: 2342}
  - {units: [Law], hex: 2448, facing: E}
  - {units: [Hood, RobertsonCS], hex: 2446, facing: E}
  - {units: [Benning], hex: 2347, facing: E}
  - {units: [GTAnderson], hex: 2345, facing: E}
  - {units: [Henry], hex: 2444, facing: NE}
  - {units: [Cabell], hex: 2442, facing: NE}
  - {units: [Kershaw], hex: 2341, facing: E}
  - {units: [Semmes], hex: 2241, facing: E}
  - {units: [McLaws], hex: 2339}
  - {units: [Alexander], hex: 2439, facing: E}
  - {units: [Barksdale], hex: 2338, facing: E}
  - {units: [Wofford], hex: 2238, facing: E}
  - {units: [Eshleman], hex: 2140, formation: limbered, facing: E}
  - {units: [WagonLongstreet], hex: 2039, facing: E}

  # Anderson's division, on Seminary Ridge
  - {units: [Hill], hex: 2530}
  - {units: [WagonHill], hex: 2430, facing: E}
  - {units: [Wilcox], hex: 2535, facing: E}
  - {units: [Lang], hex: 2533, facing: E}
  - {units: [WrightCS], hex: 2632, facing: E}
  - {units: [Anderson], hex: 2633}
  - {units: [Posey], hex: 2730, facing: E}
  - {units: [Mahone], hex: 2630, facing: E}
  - {units: [Sumter], hex: 2731, facing: E}
  - {units: [Pegram], hex: 2829, facing: E}
  - {units: [TrainCS], hex: 1410, facing: SE}

orders:
  - {force: IIICorps, task: defend, goal: 2940, text: Hold the Peach Orchard and the ground down to Devil's Den.}
  - {force: IICorps, task: defend, goal: 3533, text: Hold the ridge.}
  - {force: Caldwell, task: defend, goal: Wheatfield, text: Go to the left and support III Corps.}
  - {force: VCorps, task: attack, goal: Houck's Ridge, text: Secure the Round Top and support the left of III Corps.}
  - {force: Longstreet, task: attack, goal: Peach Orchard, text: Drive in the Union left.}
  - {force: Hood, task: attack, goal: Little Round Top, text: Turn the flank.}
  - {force: McLaws, task: attack, goal: Trostle Farm, text: Go in on the left of Hood.}
  - {force: Anderson, task: move, goal: Spangler Farm, text: Close up on the left of McLaws.}

sites:
  - {kind: supply, side: union, name: Baltimore Pike, hex: 5642}
  - {kind: supply, side: union, name: Taneytown Road, hex: 3854}
  - {kind: supply, side: confederate, name: Chambersburg Pike, hex: 0104}
  - {kind: supply, side: confederate, name: Fairfield Road, hex: 0129}

works:
  # Stone walls on Cemetery Ridge
  - {kind: breastworks, hexes: [3530, 3431, 3432, 3433]}

# What was done, after the published accounts. The hours, the hexes and these troops' share of the losses are
# model-estimated.
history:
  losses:
    - {force: Potomac, men: 8000}
    - {force: Virginia, men: 5800}
  orders:
    - {start: 16:00, force: Birney, task: defend, goal: Wheatfield, facing: SW}
    - {start: 16:00, force: Humphreys, task: defend, goal: 2937, facing: W}
    - {start: 16:00, force: Gibbon, task: defend, goal: Copse of Trees, facing: W}
    - {start: 16:00, force: HaysUS, task: defend, goal: Ziegler's Grove, facing: W}
    # Longstreet's attack
    - {start: 16:00, force: Hood, task: attack, goal: Houck's Ridge}
    - {start: 16:00, force: Barnes, task: defend, goal: Little Round Top, facing: SW}
    - {start: 16:00, force: Ayres, task: defend, goal: 3441, facing: W}
    - {start: 17:00, force: McLaws, task: attack, goal: Stony Hill, brigades: [Kershaw, Semmes]}
    - {start: 17:30, force: Hood, task: attack, goal: Little Round Top, brigades: [Law, RobertsonCS]}
    - {start: 17:30, force: McLaws, task: attack, goal: Trostle Farm}
    - {start: 17:30, force: Crawford, task: defend, goal: 3541, facing: W}
    - {start: 18:00, force: Caldwell, task: attack, goal: Rose Woods}
    - {start: 18:00, force: Anderson, task: attack, goal: Klingle Farm, brigades: [Wilcox, Lang, WrightCS]}
    - {start: 18:30, force: Hood, task: defend, goal: Devil's Den, facing: NE}
    - {start: 18:30, force: Barnes, task: attack, goal: Wheatfield, brigades: [Sweitzer]}
    - {start: 18:30, force: Ayres, task: attack, goal: Rose Woods, brigades: [Day, Burbank]}
    - {start: 19:00, force: Anderson, task: attack, goal: 3335, brigades: [Wilcox, Lang, WrightCS]}
    - {start: 19:00, force: Birney, task: move, goal: 3636}
    - {start: 19:00, force: Humphreys, task: move, goal: 3636}
    - {start: 19:00, force: HaysUS, task: attack, goal: Trostle Farm, brigades: [Willard]}
    - {start: 19:00, force: Gibbon, task: attack, goal: Codori Farm, brigades: [Harrow]}
    - {start: 19:30, force: Caldwell, task: defend, goal: Pennsylvania Memorial, facing: W}
    - {start: 19:30, force: Barnes, task: defend, goal: Little Round Top, facing: W}
    - {start: 19:30, force: Ayres, task: defend, goal: 3441, facing: W}
    - {start: 19:30, force: Crawford, task: attack, goal: Wheatfield, brigades: [McCandless]}
    - {start: 19:30, force: McLaws, task: defend, goal: 2840, facing: E}
    - {start: 19:30, force: Anderson, task: move, goal: Spangler Farm}

# In 1863 the Confederates took the salient, and the Union lost about 8,000 men here to their 5,800, with about five
# more brigades and one more division wrecked: a net of about 7, a draw.
victory:
  objectives:
    - {hex: Peach Orchard, points: 5, holder: union}
    - {hex: Wheatfield, points: 3, holder: union}
    - {hex: Devil's Den, points: 3, holder: union}
    - {hex: Trostle Farm, points: 3, holder: union}
    - {hex: Little Round Top, points: 15, holder: union}
    - {hex: Cemetery Ridge, points: 10, holder: union}
    - {hex: The Angle, points: 10, holder: union}
  casualty: 1/3
  wrecked-brigade: 1
  wrecked-division: 2
  results:
    - {at-least: 42, title: Decisive Union victory, winner: union}
    - {at-least: 21, title: Minor Union victory, winner: union}
    - {at-least: -7, title: Draw}
    - {at-least: -28, title: Minor Confederate victory, winner: confederate}
    - {title: Decisive Confederate victory, winner: confederate}
