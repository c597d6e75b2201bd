# The armies at Chickamauga, 19-20 September 1863. Most of the figures are approximate.
#
# A total in a comment is from a 19th-century history in the public domain; that history's Union totals are estimates
# made on the Confederate side. Its split among brigades is model-estimated, except where a brigade is marked
# "published". Every other number of men, and all the guns, are model-estimated. A division's batteries make one
# counter, named for one of their officers. Morale, leader ratings and traits are model-assigned.
#
# Left out: Mitchell's and Wheeler's cavalry, which faced each other south of the map; Scott's, north of it; and the
# brigades that were detached or came too late.
kind: order-of-battle
format: 1
title: The armies at Chickamauga
forces:
  - id: Cumberland
    name: Army of the Cumberland
    echelon: army
    side: union
    units:
      - {id: Rosecrans, arm: leader, ratings: [2]}
      - {id: TrainUS, name: Army Train, arm: train}

  # Of Reynolds's division, but on its own throughout.
  - id: Wilder
    name: Wilder's Mounted Brigade
    echelon: division
    under: Cumberland
    units:
      - {id: ColWilder, name: Wilder, arm: leader, ratings: [4, 2]}
      - {id: Wilder, arm: cavalry, men: 2280, morale: A, traits: [breech-loaders, exceptional]}
      - {id: Lilly, arm: artillery, guns: 10, morale: A}

  - id: XIVCorps
    name: XIV Corps
    echelon: corps
    under: Cumberland
    units:
      - {id: Thomas, arm: leader, ratings: [4, 4]}
      - {id: WagonXIV, name: XIV Wagons, arm: wagon}

  # 4,655 men.
  - id: Baird
    name: Baird's Division
    echelon: division
    under: XIVCorps
    units:
      - {id: Baird, arm: leader, ratings: [2, 1]}
      - {id: Scribner, arm: infantry, men: 1650, morale: C}
      - {id: Starkweather, arm: infantry, men: 1500, morale: C}
      - {id: JHKing, name: J. King, arm: infantry, men: 1505, morale: B}
      - {id: VanPelt, name: Van Pelt, arm: artillery, guns: 16, morale: C}

  # 4,349 men.
  - id: Negley
    name: Negley's Division
    echelon: division
    under: XIVCorps
    units:
      - {id: Negley, arm: leader, ratings: [1, 0]}
      - {id: JBeatty, name: J. Beatty, arm: infantry, men: 1400, morale: C}
      - {id: Stanley, arm: infantry, men: 1350, morale: B}
      - {id: Sirwell, arm: infantry, men: 1599, morale: C}
      - {id: Schultz, arm: artillery, guns: 18, morale: C}

  # 5,989 men.
  - id: Brannan
    name: Brannan's Division
    echelon: division
    under: XIVCorps
    units:
      - {id: Brannan, arm: leader, ratings: [3, 2]}
      - {id: Connell, arm: infantry, men: 1900, morale: C}
      - {id: Croxton, arm: infantry, men: 2279, morale: B}  # published, by Civil War Virtual Tours
      - {id: VanDerveer, name: Van Derveer, arm: infantry, men: 1810, morale: A, traits: [exceptional]}
      - {id: Church, arm: artillery, guns: 16, morale: B}

  # 6,268 men, with Wilder's.
  - id: Reynolds
    name: Reynolds's Division
    echelon: division
    under: XIVCorps
    units:
      - {id: Reynolds, arm: leader, ratings: [2, 1]}
      - {id: EKing, name: E. King, arm: infantry, men: 1900, morale: C}
      - {id: Turchin, arm: infantry, men: 2088, morale: B}
      - {id: Harris, arm: artillery, guns: 14, morale: C}

  - id: XXCorps
    name: XX Corps
    echelon: corps
    under: Cumberland
    units:
      - {id: McCook, arm: leader, ratings: [0, 0]}
      - {id: WagonXX, name: XX Wagons, arm: wagon}

  # 2,971 men.
  - id: Davis
    name: Davis's Division
    echelon: division
    under: XXCorps
    units:
      - {id: Davis, arm: leader, ratings: [2, 1]}
      - {id: Carlin, arm: infantry, men: 1500, morale: C}
      - {id: Heg, arm: infantry, men: 1471, morale: B}
      - {id: Hotchkiss, arm: artillery, guns: 12, morale: C}

  # 4,184 men.
  - id: RJohnson
    name: R. Johnson's Division
    echelon: division
    under: XXCorps
    units:
      - {id: RJohnson, name: R. Johnson, arm: leader, ratings: [2, 1]}
      - {id: Willich, arm: infantry, men: 1500, morale: A, traits: [exceptional]}
      - {id: Dodge, arm: infantry, men: 1130, morale: C}
      - {id: Baldwin, arm: infantry, men: 1554, morale: B}
      - {id: Simonson, arm: artillery, guns: 18, morale: B}

  - id: Sheridan
    name: Sheridan's Division
    echelon: division
    under: XXCorps
    units:
      - {id: Sheridan, arm: leader, ratings: [3, 3]}
      - {id: Lytle, arm: infantry, men: 1450, morale: B}
      - {id: Laiboldt, arm: infantry, men: 1350, morale: C}
      - {id: Bradley, arm: infantry, men: 1373, morale: B}  # published
      - {id: Hescock, arm: artillery, guns: 18, morale: B}

  - id: XXICorps
    name: XXI Corps
    echelon: corps
    under: Cumberland
    units:
      - {id: Crittenden, arm: leader, ratings: [1, 0]}
      - {id: WagonXXI, name: XXI Wagons, arm: wagon}

  # Two thirds of 4,125 men, since Wagner's brigade held Chattanooga.
  - id: Wood
    name: Wood's Division
    echelon: division
    under: XXICorps
    units:
      - {id: Wood, arm: leader, ratings: [2, 1]}
      - {id: Buell, arm: infantry, men: 1400, morale: C}
      - {id: Harker, arm: infantry, men: 1350, morale: A, traits: [exceptional]}
      - {id: Estep, arm: artillery, guns: 12, morale: C}

  # 4,853 men.
  - id: Palmer
    name: Palmer's Division
    echelon: division
    under: XXICorps
    units:
      - {id: Palmer, arm: leader, ratings: [3, 2]}
      - {id: Cruft, arm: infantry, men: 1400, morale: B}
      - {id: Hazen, arm: infantry, men: 1600, morale: A, traits: [exceptional]}
      - {id: Grose, arm: infantry, men: 1853, morale: C}
      - {id: Standart, arm: artillery, guns: 20, morale: B}

  # 2,300 men, and Barnes's.
  - id: VanCleve
    name: Van Cleve's Division
    echelon: division
    under: XXICorps
    units:
      - {id: VanCleve, name: Van Cleve, arm: leader, ratings: [1, 0]}
      - {id: SBeatty, name: S. Beatty, arm: infantry, men: 1250, morale: C}
      - {id: Dick, arm: infantry, men: 1050, morale: D}
      - {id: Barnes, arm: infantry, men: 1800, morale: C}  # published
      - {id: Swallow, arm: artillery, guns: 18, morale: C}

  - id: Reserve
    name: Reserve Corps
    echelon: corps
    under: Cumberland
    units:
      - {id: Granger, arm: leader, ratings: [3, 2]}
      - {id: WagonReserve, name: Res. Wagons, arm: wagon}

  # With D. McCook's brigade, of Morgan's division.
  - id: Steedman
    name: Steedman's Division
    echelon: division
    under: Reserve
    units:
      - {id: Steedman, arm: leader, ratings: [3, 2]}
      - {id: Whitaker, arm: infantry, men: 2700, morale: B}
      - {id: Mitchell, arm: infantry, men: 1200, morale: B}
      - {id: DMcCook, name: D. McCook, arm: infantry, men: 1700, morale: C}
      - {id: Aleshire, arm: artillery, guns: 18, morale: C}

  - id: Tennessee
    name: Army of Tennessee
    echelon: army
    side: confederate
    units:
      - {id: Bragg, arm: leader, ratings: [1]}
      - {id: FRobertson, name: F. Robertson, arm: artillery, guns: 18, morale: C}
      - {id: TrainCS, name: Army Train, arm: train}

  - id: Polk
    name: Polk's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Polk, arm: leader, ratings: [1, 0]}
      - {id: WagonPolk, name: Polk Wagons, arm: wagon}

  # 7,000 men.
  - id: Cheatham
    name: Cheatham's Division
    echelon: division
    under: Polk
    units:
      - {id: Cheatham, arm: leader, ratings: [2, 2]}
      - {id: Jackson, arm: infantry, men: 1400, morale: C}
      - {id: Maney, arm: infantry, men: 1320, morale: A}
      - {id: PSmith, name: P. Smith, arm: infantry, men: 1640, morale: B}
      - {id: Wright, arm: infantry, men: 1440, morale: C}
      - {id: Strahl, arm: infantry, men: 1200, morale: B}
      - {id: Carnes, arm: artillery, guns: 20, morale: B}

  # 6,100 men.
  - id: Hindman
    name: Hindman's Division
    echelon: division
    under: Polk
    units:
      - {id: Hindman, arm: leader, ratings: [2, 1]}
      - {id: Anderson, arm: infantry, men: 2030, morale: B}
      - {id: Deas, arm: infantry, men: 1942, morale: C}  # published
      - {id: Manigault, arm: infantry, men: 2128, morale: C}
      - {id: Dent, arm: artillery, guns: 14, morale: B}

  - id: Hill
    name: Hill's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Hill, arm: leader, ratings: [2, 1]}
      - {id: WagonHill, name: Hill Wagons, arm: wagon}

  # 5,115 men.
  - id: Cleburne
    name: Cleburne's Division
    echelon: division
    under: Hill
    units:
      - {id: Cleburne, arm: leader, ratings: [4, 3]}
      - {id: SWood, name: S. Wood, arm: infantry, men: 1980, morale: B}
      - {id: LPolk, name: L. Polk, arm: infantry, men: 1390, morale: A, traits: [exceptional]}
      - {id: Deshler, arm: infantry, men: 1745, morale: B}
      - {id: Semple, arm: artillery, guns: 12, morale: A}

  # 3,769 men.
  - id: Breckinridge
    name: Breckinridge's Division
    echelon: division
    under: Hill
    units:
      - {id: Breckinridge, arm: leader, ratings: [3, 2]}
      - {id: Helm, arm: infantry, men: 1400, morale: A}
      - {id: Adams, arm: infantry, men: 1250, morale: B}
      - {id: Stovall, arm: infantry, men: 1119, morale: B}
      - {id: Graves, arm: artillery, guns: 16, morale: B}

  - id: Buckner
    name: Buckner's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Buckner, arm: leader, ratings: [2, 1]}
      - {id: Williams, arm: artillery, guns: 16, morale: C}
      - {id: WagonBuckner, name: Buckner Wagons, arm: wagon}

  # 4,398 men.
  - id: Stewart
    name: Stewart's Division
    echelon: division
    under: Buckner
    units:
      - {id: Stewart, arm: leader, ratings: [3, 2]}
      - {id: Bate, arm: infantry, men: 1316, morale: A, traits: [exceptional]}  # published
      - {id: Brown, arm: infantry, men: 1440, morale: B}
      - {id: Clayton, arm: infantry, men: 1642, morale: C}
      - {id: Eldridge, arm: artillery, guns: 12, morale: C}

  - id: Preston
    name: Preston's Division
    echelon: division
    under: Buckner
    units:
      - {id: Preston, arm: leader, ratings: [2, 1]}
      - {id: Gracie, arm: infantry, men: 1930, morale: B}
      - {id: Trigg, arm: infantry, men: 1536, morale: C}  # published
      - {id: Kelly, arm: infantry, men: 1040, morale: C}
      - {id: Leyden, arm: artillery, guns: 12, morale: C}

  # 5,175 men, without Gist's brigade.
  - id: Walker
    name: Walker's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Walker, arm: leader, ratings: [2, 1]}
      - {id: WagonWalker, name: Walker Wagons, arm: wagon}

  # Colquitt led Gist's own brigade. Ector stands in for Gist until it comes.
  - id: Gist
    name: Gist's Division
    echelon: division
    under: Walker
    units:
      - {id: GenEctor, name: Ector, arm: leader, ratings: [1, 1]}
      - {id: Gist, arm: leader, ratings: [2, 1]}
      - {id: Wilson, arm: infantry, men: 1200, morale: B}
      - {id: Ector, arm: infantry, men: 600, morale: B}
      - {id: Colquitt, arm: infantry, men: 980, morale: B}
      - {id: Howell, arm: artillery, guns: 6, morale: C}

  - id: Liddell
    name: Liddell's Division
    echelon: division
    under: Walker
    units:
      - {id: Liddell, arm: leader, ratings: [2, 1]}
      - {id: Govan, arm: infantry, men: 1648, morale: A, traits: [exceptional]}
      - {id: Walthall, arm: infantry, men: 1727, morale: B}  # published
      - {id: Swett, arm: artillery, guns: 8, morale: B}

  # Hood led it until Longstreet came, late on 19 September.
  - id: Longstreet
    name: Longstreet's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Hood, arm: leader, ratings: [3, 2]}
      - {id: Longstreet, arm: leader, ratings: [4, 3]}
      - {id: WagonHood, name: Hood Wagons, arm: wagon}

  # Hood's own: about 3,000 men. Its guns, and Kershaw's, were still on the railroad.
  - id: Law
    name: Law's Division
    echelon: division
    under: Longstreet
    units:
      - {id: Law, arm: leader, ratings: [3, 2]}
      - {id: Sheffield, arm: infantry, men: 1150, morale: A}
      - {id: Robertson, arm: infantry, men: 1000, morale: A}
      - {id: Benning, arm: infantry, men: 850, morale: A}

  # 3,683 men.
  - id: BJohnson
    name: B. Johnson's Division
    echelon: division
    under: Longstreet
    units:
      - {id: BJohnson, name: B. Johnson, arm: leader, ratings: [3, 2]}
      - {id: Fulton, arm: infantry, men: 958, morale: B}
      - {id: Gregg, arm: infantry, men: 1425, morale: B}  # published
      - {id: McNair, arm: infantry, men: 1300, morale: B}
      - {id: Bledsoe, arm: artillery, guns: 8, morale: B}

  # Two brigades of McLaws's.
  - id: Kershaw
    name: Kershaw's Division
    echelon: division
    under: Longstreet
    units:
      - {id: GenKershaw, name: Kershaw, arm: leader, ratings: [3, 2]}
      - {id: Kershaw, arm: infantry, men: 1600, morale: A, traits: [exceptional]}
      - {id: Humphreys, arm: infantry, men: 1200, morale: B}

  # 3,500 men.
  - id: Forrest
    name: Forrest's Corps
    echelon: corps
    under: Tennessee
    units:
      - {id: Forrest, arm: leader, ratings: [4, 2]}
      - {id: Morton, arm: artillery, guns: 12, morale: B}
      - {id: WagonForrest, name: Cav. Wagons, arm: wagon}

  - id: Armstrong
    name: Armstrong's Division
    echelon: division
    under: Forrest
    units:
      - {id: Armstrong, arm: leader, ratings: [2, 1]}
      - {id: Dibrell, arm: cavalry, men: 1300, morale: B}
      - {id: JWheeler, name: J. Wheeler, arm: cavalry, men: 900, morale: C}

  - id: Pegram
    name: Pegram's Division
    echelon: division
    under: Forrest
    units:
      - {id: Pegram, arm: leader, ratings: [1, 1]}
      - {id: Davidson, arm: cavalry, men: 1300, morale: C}
