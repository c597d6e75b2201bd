# The armies at Gettysburg, 1-3 July 1863.
#
# Brigades and their commanders follow the US Army's staff ride book for the battle.
# Men and guns come from secondary sources, and are not checked against the Official Records.
# These are model-estimated: each figure marked "estimated", and the split of each Union artillery
# brigade into counters, which take the names of its officers. Each brigade's guns add up to the source's.
# Morale and leader ratings are model-assigned. Wagons and trains are the game's own pieces.
#
# A leader's ratings are for his present post, then for the next one up. Where a force lists two leaders, the second
# took over during the battle, and stands in for the first in the scenarios that start later.
kind: order-of-battle
format: 1
title: The armies at Gettysburg
forces:
  - id: Potomac
    name: Army of the Potomac
    echelon: army
    side: union
    units:
      - {id: Meade, arm: leader, ratings: [3]}
      - {id: TrainUS, name: Army Train, arm: train}

  - id: ICorps
    name: I Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Reynolds, arm: leader, ratings: [4, 3]}
      - {id: GenNewton, name: Newton, arm: leader, ratings: [2, 1]}  # from 2 July
      - {id: Wainwright, arm: artillery, guns: 16, morale: B}
      - {id: Stevens, arm: artillery, guns: 12, morale: B}
      - {id: WagonI, name: I Wagons, arm: wagon}

  - id: Wadsworth
    name: Wadsworth's Division
    echelon: division
    under: ICorps
    units:
      - {id: Wadsworth, arm: leader, ratings: [2, 1]}
      - {id: Meredith, arm: infantry, men: 1883, morale: A}
      - {id: Cutler, arm: infantry, men: 2017, morale: B}

  - id: Robinson
    name: Robinson's Division
    echelon: division
    under: ICorps
    units:
      - {id: Robinson, arm: leader, ratings: [3, 2]}
      - {id: Paul, arm: infantry, men: 1536, morale: B}
      - {id: Baxter, arm: infantry, men: 1450, morale: B}  # estimated

  # Rowley led it on 1 July, while Doubleday led the corps.
  - id: Doubleday
    name: Doubleday's Division
    echelon: division
    under: ICorps
    units:
      - {id: Doubleday, arm: leader, ratings: [2, 2]}
      - {id: Biddle, arm: infantry, men: 1317, morale: C}
      - {id: Stone, arm: infantry, men: 1320, morale: B}  # estimated
      - {id: Stannard, arm: infantry, men: 1786, morale: C}

  - id: IICorps
    name: II Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Hancock, arm: leader, ratings: [4, 3]}
      - {id: Hazard, arm: artillery, guns: 16, morale: B}
      - {id: Cushing, arm: artillery, guns: 12, morale: A}
      - {id: WagonII, name: II Wagons, arm: wagon}

  - id: Caldwell
    name: Caldwell's Division
    echelon: division
    under: IICorps
    units:
      - {id: Caldwell, arm: leader, ratings: [2, 1]}
      - {id: Cross, arm: infantry, men: 853, morale: B}
      - {id: Kelly, arm: infantry, men: 532, morale: A}
      - {id: Zook, arm: infantry, men: 975, morale: B}
      - {id: Brooke, arm: infantry, men: 851, morale: B}

  - id: Gibbon
    name: Gibbon's Division
    echelon: division
    under: IICorps
    units:
      - {id: Gibbon, arm: leader, ratings: [3, 3]}
      - {id: Harrow, arm: infantry, men: 1365, morale: B}
      - {id: Webb, arm: infantry, men: 1224, morale: C}
      - {id: Hall, arm: infantry, men: 920, morale: B}  # estimated

  - id: HaysUS
    name: Hays's Division
    echelon: division
    under: IICorps
    units:
      - {id: HaysUS, name: Hays, arm: leader, ratings: [3, 2]}
      - {id: Carroll, arm: infantry, men: 975, morale: B}
      - {id: Smyth, arm: infantry, men: 1100, morale: B}  # estimated
      - {id: Willard, arm: infantry, men: 1508, morale: C}

  - id: IIICorps
    name: III Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Sickles, arm: leader, ratings: [1, 0]}
      - {id: GenBirney, name: Birney, arm: leader, ratings: [2, 1]}  # on 3 July
      - {id: Randolph, arm: artillery, guns: 16, morale: B}
      - {id: Winslow, arm: artillery, guns: 14, morale: C}
      - {id: WagonIII, name: III Wagons, arm: wagon}

  - id: Birney
    name: Birney's Division
    echelon: division
    under: IIICorps
    units:
      - {id: Birney, arm: leader, ratings: [2, 2]}
      - {id: GenWard, name: Ward, arm: leader, ratings: [1, 1]}  # on 3 July
      - {id: Graham, arm: infantry, men: 1516, morale: C}
      - {id: Ward, arm: infantry, men: 2188, morale: B}
      - {id: DeTrobriand, name: Trobriand, arm: infantry, men: 1387, morale: B}

  - id: Humphreys
    name: Humphreys's Division
    echelon: division
    under: IIICorps
    units:
      - {id: Humphreys, arm: leader, ratings: [3, 3]}
      - {id: Carr, arm: infantry, men: 1647, morale: B}
      - {id: Brewster, arm: infantry, men: 1837, morale: C}
      - {id: Burling, arm: infantry, men: 1336, morale: C}

  - id: VCorps
    name: V Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Sykes, arm: leader, ratings: [2, 1]}
      - {id: Martin, arm: artillery, guns: 14, morale: C}
      - {id: Hazlett, arm: artillery, guns: 12, morale: B}
      - {id: WagonV, name: V Wagons, arm: wagon}

  - id: Barnes
    name: Barnes's Division
    echelon: division
    under: VCorps
    units:
      - {id: Barnes, arm: leader, ratings: [1, 0]}
      - {id: Tilton, arm: infantry, men: 655, morale: C}
      - {id: Sweitzer, arm: infantry, men: 1423, morale: C}
      - {id: Vincent, arm: infantry, men: 1336, morale: A}

  - id: Ayres
    name: Ayres's Division
    echelon: division
    under: VCorps
    units:
      - {id: Ayres, arm: leader, ratings: [2, 2]}
      - {id: Day, arm: infantry, men: 1567, morale: B}
      - {id: Burbank, arm: infantry, men: 954, morale: A}
      - {id: Weed, arm: infantry, men: 1591, morale: B}

  - id: Crawford
    name: Crawford's Division
    echelon: division
    under: VCorps
    units:
      - {id: Crawford, arm: leader, ratings: [2, 1]}
      - {id: McCandless, arm: infantry, men: 1251, morale: B}
      - {id: Fisher, arm: infantry, men: 1600, morale: C}  # estimated

  - id: VICorps
    name: VI Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Sedgwick, arm: leader, ratings: [2, 2]}
      - {id: Tompkins, arm: artillery, guns: 12, morale: B}
      - {id: Cowan, arm: artillery, guns: 12, morale: B}
      - {id: McCartney, arm: artillery, guns: 12, morale: C}
      - {id: Harn, arm: artillery, guns: 12, morale: C}
      - {id: WagonVI, name: VI Wagons, arm: wagon}

  - id: WrightUS
    name: Wright's Division
    echelon: division
    under: VICorps
    units:
      - {id: WrightUS, name: Wright, arm: leader, ratings: [2, 2]}
      - {id: Torbert, arm: infantry, men: 1320, morale: B}
      - {id: Bartlett, arm: infantry, men: 1325, morale: B}
      - {id: Russell, arm: infantry, men: 1480, morale: B}

  - id: Howe
    name: Howe's Division
    echelon: division
    under: VICorps
    units:
      - {id: Howe, arm: leader, ratings: [2, 1]}
      - {id: Grant, arm: infantry, men: 1830, morale: A}
      - {id: Neill, arm: infantry, men: 1775, morale: C}

  - id: Newton
    name: Newton's Division
    echelon: division
    under: VICorps
    units:
      - {id: Newton, arm: leader, ratings: [2, 2]}
      - {id: GenWheaton, name: Wheaton, arm: leader, ratings: [2, 1]}  # from 2 July
      - {id: Shaler, arm: infantry, men: 1770, morale: C}
      - {id: Eustis, arm: infantry, men: 1595, morale: C}
      - {id: Wheaton, arm: infantry, men: 1370, morale: C}

  - id: XICorps
    name: XI Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Howard, arm: leader, ratings: [1, 1]}
      - {id: Osborn, arm: artillery, guns: 14, morale: C}
      - {id: Dilger, arm: artillery, guns: 12, morale: B}
      - {id: WagonXI, name: XI Wagons, arm: wagon}

  - id: Barlow
    name: Barlow's Division
    echelon: division
    under: XICorps
    units:
      - {id: Barlow, arm: leader, ratings: [2, 1]}
      - {id: GenAmes, name: Ames, arm: leader, ratings: [2, 1]}  # from 2 July
      - {id: VonGilsa, name: von Gilsa, arm: infantry, men: 1070, morale: E}
      - {id: Ames, arm: infantry, men: 1340, morale: D}  # estimated

  - id: Steinwehr
    name: Steinwehr's Division
    echelon: division
    under: XICorps
    units:
      - {id: Steinwehr, arm: leader, ratings: [2, 1]}
      - {id: Coster, arm: infantry, men: 1220, morale: D}  # estimated
      - {id: SmithUS, name: O. Smith, arm: infantry, men: 1630, morale: C}

  - id: Schurz
    name: Schurz's Division
    echelon: division
    under: XICorps
    units:
      - {id: Schurz, arm: leader, ratings: [1, 1]}
      - {id: Schimmelfennig, arm: infantry, men: 1856, morale: D}
      - {id: Krzyzanowski, name: Krzyżanowski, arm: infantry, men: 1415, morale: D}

  - id: XIICorps
    name: XII Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Slocum, arm: leader, ratings: [2, 1]}
      - {id: Muhlenberg, arm: artillery, guns: 12, morale: C}
      - {id: Atwell, arm: artillery, guns: 8, morale: B}
      - {id: WagonXII, name: XII Wagons, arm: wagon}

  - id: Williams
    name: Williams's Division
    echelon: division
    under: XIICorps
    units:
      - {id: Williams, arm: leader, ratings: [3, 2]}
      - {id: McDougall, arm: infantry, men: 1714, morale: C}
      - {id: Lockwood, arm: infantry, men: 1818, morale: D}
      - {id: Ruger, arm: infantry, men: 1694, morale: B}

  - id: Geary
    name: Geary's Division
    echelon: division
    under: XIICorps
    units:
      - {id: Geary, arm: leader, ratings: [2, 1]}
      - {id: Candy, arm: infantry, men: 1808, morale: B}
      - {id: Cobham, arm: infantry, men: 714, morale: C}
      - {id: Greene, arm: infantry, men: 1424, morale: B}

  - id: Cavalry
    name: Cavalry Corps
    echelon: corps
    under: Potomac
    units:
      - {id: Pleasonton, arm: leader, ratings: [1, 0]}
      - {id: Tidball, arm: artillery, guns: 16, morale: B}
      - {id: RobertsonUS, name: Robertson, arm: artillery, guns: 16, morale: B}
      - {id: Pennington, arm: artillery, guns: 14, morale: B}
      - {id: WagonCavalry, name: Cav Wagons, arm: wagon}

  - id: Buford
    name: Buford's Division
    echelon: division
    under: Cavalry
    units:
      - {id: Buford, arm: leader, ratings: [4, 3]}
      - {id: Gamble, arm: cavalry, men: 1606, morale: B, traits: [breech-loaders]}
      - {id: Devin, arm: cavalry, men: 1150, morale: B, traits: [breech-loaders]}  # estimated
      - {id: Merritt, arm: cavalry, men: 1298, morale: B, traits: [breech-loaders]}
      - {id: Calef, arm: artillery, guns: 6, morale: A}

  - id: Gregg
    name: Gregg's Division
    echelon: division
    under: Cavalry
    units:
      - {id: Gregg, arm: leader, ratings: [3, 2]}
      - {id: McIntoshUS, name: McIntosh, arm: cavalry, men: 1310, morale: C, traits: [breech-loaders]}  # estimated
      - {id: JIGregg, name: J. I. Gregg, arm: cavalry, men: 1260, morale: C, traits: [breech-loaders]}  # estimated

  - id: Kilpatrick
    name: Kilpatrick's Division
    echelon: division
    under: Cavalry
    units:
      - {id: Kilpatrick, arm: leader, ratings: [1, 0]}
      - {id: Farnsworth, arm: cavalry, men: 1925, morale: C, traits: [breech-loaders]}
      - {id: Custer, arm: cavalry, men: 1919, morale: B, traits: [breech-loaders]}

  # A corps in the game, since its batteries were lent out far beyond a division's radius.
  - id: Reserve
    name: Artillery Reserve
    echelon: corps
    under: Potomac
    units:
      - {id: Tyler, arm: leader, stars: 2, ratings: [2]}
      - {id: Ransom, arm: artillery, guns: 12, morale: B}
      - {id: Turnbull, arm: artillery, guns: 12, morale: B}
      - {id: McGilvery, arm: artillery, guns: 14, morale: B}
      - {id: Bigelow, arm: artillery, guns: 8, morale: B}
      - {id: Taft, arm: artillery, guns: 12, morale: C}
      - {id: Sterling, arm: artillery, guns: 10, morale: C}
      - {id: Huntington, arm: artillery, guns: 12, morale: C}
      - {id: Ricketts, arm: artillery, guns: 10, morale: B}
      - {id: Fitzhugh, arm: artillery, guns: 12, morale: C}
      - {id: Rigby, arm: artillery, guns: 12, morale: C}

  - id: Virginia
    name: Army of Northern Virginia
    echelon: army
    side: confederate
    units:
      - {id: Lee, arm: leader, ratings: [4]}
      - {id: TrainCS, name: Army Train, arm: train}

  - id: Longstreet
    name: Longstreet's I Corps
    echelon: corps
    under: Virginia
    units:
      - {id: Longstreet, arm: leader, ratings: [4, 3]}
      - {id: Alexander, arm: artillery, guns: 24, morale: A}
      - {id: Eshleman, arm: artillery, guns: 10, morale: B}
      - {id: WagonLongstreet, name: I Wagons, arm: wagon}

  - id: McLaws
    name: McLaws's Division
    echelon: division
    under: Longstreet
    units:
      - {id: McLaws, arm: leader, ratings: [2, 1]}
      - {id: Kershaw, arm: infantry, men: 2183, morale: A}
      - {id: Barksdale, arm: infantry, men: 1620, morale: A}
      - {id: Semmes, arm: infantry, men: 1334, morale: B}
      - {id: Wofford, arm: infantry, men: 1627, morale: B}
      - {id: Cabell, arm: artillery, guns: 16, morale: B}

  - id: Hood
    name: Hood's Division
    echelon: division
    under: Longstreet
    units:
      - {id: Hood, arm: leader, ratings: [4, 2]}
      - {id: Law, arm: infantry, men: 1933, morale: A}
      - {id: RobertsonCS, name: Robertson, arm: infantry, men: 1734, morale: A}
      - {id: GTAnderson, name: G. Anderson, arm: infantry, men: 1874, morale: B}
      - {id: Benning, arm: infantry, men: 1420, morale: B}
      - {id: Henry, arm: artillery, guns: 19, morale: B}

  - id: Pickett
    name: Pickett's Division
    echelon: division
    under: Longstreet
    units:
      - {id: Pickett, arm: leader, ratings: [2, 1]}
      - {id: Garnett, arm: infantry, men: 1459, morale: B}
      - {id: Kemper, arm: infantry, men: 1634, morale: B}
      - {id: Armistead, arm: infantry, men: 1950, morale: B}
      - {id: Dearing, arm: artillery, guns: 18, morale: B}

  - id: Ewell
    name: Ewell's II Corps
    echelon: corps
    under: Virginia
    units:
      - {id: Ewell, arm: leader, ratings: [2, 1]}
      - {id: Dance, arm: artillery, guns: 20, morale: B}
      - {id: Nelson, arm: artillery, guns: 11, morale: C}
      - {id: WagonEwell, name: II Wagons, arm: wagon}

  - id: Early
    name: Early's Division
    echelon: division
    under: Ewell
    units:
      - {id: Early, arm: leader, ratings: [3, 2]}
      - {id: HaysCS, name: Hays, arm: infantry, men: 1295, morale: A}
      - {id: Avery, arm: infantry, men: 1244, morale: B}
      - {id: Gordon, arm: infantry, men: 1813, morale: A}
      - {id: SmithCS, name: W. Smith, arm: infantry, men: 800, morale: C}
      - {id: HPJones, name: H. Jones, arm: artillery, guns: 16, morale: B}

  - id: Johnson
    name: Johnson's Division
    echelon: division
    under: Ewell
    units:
      - {id: Johnson, arm: leader, ratings: [2, 1]}
      - {id: Walker, name: Stonewall, arm: infantry, men: 1323, morale: A}
      - {id: JMJones, name: J. Jones, arm: infantry, men: 1520, morale: C}
      - {id: Nicholls, arm: infantry, men: 1104, morale: B}
      - {id: Steuart, arm: infantry, men: 2121, morale: B}
      - {id: Latimer, arm: artillery, guns: 16, morale: B}

  - id: Rodes
    name: Rodes's Division
    echelon: division
    under: Ewell
    units:
      - {id: Rodes, arm: leader, ratings: [2, 2]}
      - {id: Daniel, arm: infantry, men: 2162, morale: B}
      - {id: Doles, arm: infantry, men: 1323, morale: B}
      - {id: Iverson, arm: infantry, men: 1470, morale: D}
      - {id: Ramseur, arm: infantry, men: 1027, morale: A}
      - {id: ONeal, name: O'Neal, arm: infantry, men: 1688, morale: C}
      - {id: Carter, arm: artillery, guns: 16, morale: B}

  - id: Hill
    name: Hill's III Corps
    echelon: corps
    under: Virginia
    units:
      - {id: Hill, arm: leader, ratings: [1, 1]}
      - {id: Pegram, arm: artillery, guns: 20, morale: A}
      - {id: McIntoshCS, name: McIntosh, arm: artillery, guns: 16, morale: B}
      - {id: WagonHill, name: III Wagons, arm: wagon}

  - id: Anderson
    name: Anderson's Division
    echelon: division
    under: Hill
    units:
      - {id: Anderson, arm: leader, ratings: [2, 1]}
      - {id: Wilcox, arm: infantry, men: 1726, morale: B}
      - {id: Lang, arm: infantry, men: 742, morale: C}
      - {id: WrightCS, name: Wright, arm: infantry, men: 1413, morale: B}
      - {id: Posey, arm: infantry, men: 1322, morale: C}
      - {id: Mahone, arm: infantry, men: 1542, morale: C}
      - {id: Sumter, arm: artillery, guns: 17, morale: C}

  - id: Heth
    name: Heth's Division
    echelon: division
    under: Hill
    units:
      - {id: Heth, arm: leader, ratings: [1, 1]}
      - {id: GenPettigrew, name: Pettigrew, arm: leader, ratings: [2, 1]}  # from 2 July
      - {id: Archer, arm: infantry, men: 1197, morale: B}
      - {id: Davis, arm: infantry, men: 2305, morale: C}
      - {id: Pettigrew, arm: infantry, men: 2584, morale: B}
      - {id: Brockenbrough, arm: infantry, men: 971, morale: D}
      - {id: JGarnett, name: J. Garnett, arm: artillery, guns: 15, morale: C}

  - id: Pender
    name: Pender's Division
    echelon: division
    under: Hill
    units:
      - {id: Pender, arm: leader, ratings: [3, 2]}
      - {id: Trimble, arm: leader, ratings: [2, 1]}  # on 3 July
      - {id: Perrin, arm: infantry, men: 1882, morale: A}
      - {id: Lane, arm: infantry, men: 1734, morale: B}
      - {id: Thomas, arm: infantry, men: 1326, morale: B}
      - {id: Scales, arm: infantry, men: 1351, morale: B}
      - {id: Poague, arm: artillery, guns: 16, morale: B}

  # Imboden's brigade answered to Lee; it is listed here with the other cavalry.
  - id: Stuart
    name: Stuart's Division
    echelon: division
    under: Virginia
    units:
      - {id: Stuart, arm: leader, ratings: [3, 3]}
      - {id: Hampton, arm: cavalry, men: 1750, morale: A}  # estimated
      - {id: FitzLee, name: Fitz Lee, arm: cavalry, men: 1910, morale: B}  # estimated
      - {id: Chambliss, arm: cavalry, men: 1170, morale: B}  # estimated
      - {id: Jenkins, arm: cavalry, men: 1130, morale: D}  # estimated
      - {id: BRobertson, name: B. Robertson, arm: cavalry, men: 970, morale: D}  # estimated
      - {id: WEJones, name: W. Jones, arm: cavalry, men: 1710, morale: B}  # estimated
      - {id: Imboden, arm: cavalry, men: 2240, morale: E}  # estimated
      - {id: Beckham, arm: artillery, guns: 15, morale: B}  # estimated
      - {id: WagonStuart, name: Cav Wagons, arm: wagon}
