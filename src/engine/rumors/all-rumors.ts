export const RUMORS: ReadonlyMap<string, Rumor> = byId([
  darpaBattlesuit,
  pulsingGreenCrystal,
  mysticAmulet,
  zedsSiren,
  ancientCemetery,
  weaponsControlOffice,
  secretAirForceBase,
  tallMart,
  marteuseDiary,
  giantHardwareStore,
  helpArrives,
  policeGunCabinet,
  rumorsOfOurDownfall,
  redTelephone,
  finalThesis,
  codeBlack,
]);

export const rumorById = (id: string): Rumor => must(RUMORS.get(id), id);
