package round

import (
	"github.com/debrief-go/debrief/replay/siege/hud"
	"github.com/debrief-go/debrief/replay/siege/names"
)

// The HUD fields that a round is read from. Each is the hash of the name after its f.
const (
	fMatchTimerVM                    names.Hash = 0xfbc3463e
	fTimerInSeconds                  names.Hash = 0xc9ef071f
	fTimerState                      names.Hash = 0xd34f09bb
	fTimer                           names.Hash = 0xab11f11e
	fGameModeViewModel               names.Hash = 0x33cb7d0a
	fIsDefuserStarted                names.Hash = 0x08f439ff
	fDefusedBombLabel                names.Hash = 0x41645e2f
	fRoundsHistoryVM                 names.Hash = 0x326b457e
	fCurrentRoundIndex               names.Hash = 0x4e640825
	fRoundsHistory                   names.Hash = 0x2a042dc1
	fTeam0RoundState                 names.Hash = 0xa0adb131
	fTeam1RoundState                 names.Hash = 0x61236ef1
	fTeam0Bans                       names.Hash = 0x234c1e56
	fTeam1Bans                       names.Hash = 0x1e2c37e6
	fBanState                        names.Hash = 0xb5d53960
	fOperator                        names.Hash = 0x2ed0c5d7
	fOperatorInfo                    names.Hash = 0x1ab28332
	fBadgeIcon                       names.Hash = 0xd51469da
	fTeam0VM                         names.Hash = 0xbf36df7f
	fTeam1VM                         names.Hash = 0xbef4b548
	fHeroTeam                        names.Hash = 0x5ecaff18
	fTeamColor                       names.Hash = 0xa9a2612e
	fMatchScore                      names.Hash = 0x804fdaec
	fLocationName                    names.Hash = 0xca9998af
	fTeamSharedLoadoutVM             names.Hash = 0x17968b47
	fPlayersVM                       names.Hash = 0x302c7aa8
	fOnlinePlayerID                  names.Hash = 0xc845d4ee
	fHasLeft                         names.Hash = 0x6c4335ca
	fIsBot                           names.Hash = 0x2c5859b4
	fSpawnLocationVoteVM             names.Hash = 0x49ec7d97
	fLocation                        names.Hash = 0xa7e8eb9d
	fPlayerStatsVM                   names.Hash = 0x389b21eb
	fMatchKills                      names.Hash = 0x9db1d21c
	fMatchDeaths                     names.Hash = 0x725d9ccd
	fMatchAssists                    names.Hash = 0x9e7f734d
	fPlayerLifeVM                    names.Hash = 0xc4dc5441
	fHealth                          names.Hash = 0xc9762625
	fMaxHealth                       names.Hash = 0x72a64911
	fPlayerLifeState                 names.Hash = 0xa5f688e7
	fGameModeInteractionVM           names.Hash = 0xca8dc027
	fHasDefuser                      names.Hash = 0x55f8688d
	fDefuserInteractionType          names.Hash = 0xe9068ce5
	fDefuserInteractionRemainingTime names.Hash = 0xd958c8a9
	fPlayerLoadoutVM                 names.Hash = 0x39e5d1e8
	fEquippedWeaponType              names.Hash = 0x2477ac66
	fPrimaryWeaponVM                 names.Hash = 0x2ba12793
	fSecondaryWeaponVM               names.Hash = 0x83409903
	fOperatorAbilityVM               names.Hash = 0xc7a0d64c
	fSecondaryGadgetVM               names.Hash = 0xf7b590d8
	fGameObjectVM                    names.Hash = 0x16579cd1
	fDetail                          names.Hash = 0x29aa7aa5
	fPrimaryAmmoVM                   names.Hash = 0xd67fd11e
	fAltAmmoVM                       names.Hash = 0x7b6e4c2f
	fAmmo                            names.Hash = 0x4fbdd114
	fMaxAmmo                         names.Hash = 0xdc43b23e
	fAmmoInWeapon                    names.Hash = 0xde96ca77
	fAmmoLeft                        names.Hash = 0x3e6d5b6d
	fTotalAmmo                       names.Hash = 0x29c80a40
	fMagazineSize                    names.Hash = 0x0a44f556
	fMessages                        names.Hash = 0x22747cc0
	fMessage                         names.Hash = 0x790009e3
	fKillerName                      names.Hash = 0xba3c13d9
	fVictimName                      names.Hash = 0x700f19ac
	fIsHeadshot                      names.Hash = 0x4ea45bc3
	fWeaponIcon                      names.Hash = 0x65dd6cf8
	fPlayerSlotType                  names.Hash = 0xd21db7b6
	fActiveReticleType               names.Hash = 0xeb28d56f
	fIsReloading                     names.Hash = 0xd55f88f8
	fEffectsVM                       names.Hash = 0x5c23374c
	fType                            names.Hash = 0x2cecf817
	fOverhealedMaxHealth             names.Hash = 0xdad23f01
)

// Fields whose real names are not known. The old bans are those of season Y8S3.
const (
	fBans           names.Hash = 0xd1d14b6e
	fOldBans        names.Hash = 0x5f45a9ac
	fOldBan         names.Hash = 0x14c6c425
	fSite           names.Hash = 0x895ef590
	fReinforcements names.Hash = 0xf820de67
	fName           names.Hash = hud.PlayerName
	fProfile        names.Hash = 0xd09b508a
	fOperatorID     names.Hash = 0xe40b26a9
	fDroneSlot      names.Hash = 0xbcace5ed
	fItemID         names.Hash = 0x88be9e0e
	fLineKind       names.Hash = 0x37bf3e90
	fEffects        names.Hash = 0x0fbf04b5
)

// wanted reports whether the field is one of these. The rest of the HUD, most of it, is not kept.
func wanted(field names.Hash) bool {
	switch field {
	case fMatchTimerVM, fTimerInSeconds, fTimerState, fTimer, fGameModeViewModel, fIsDefuserStarted, fDefusedBombLabel,
		fRoundsHistoryVM, fCurrentRoundIndex, fRoundsHistory, fTeam0RoundState, fTeam1RoundState, fTeam0Bans,
		fTeam1Bans, fBanState, fOperator, fOperatorInfo, fBadgeIcon, fTeam0VM, fTeam1VM, fHeroTeam, fTeamColor,
		fMatchScore, fLocationName, fTeamSharedLoadoutVM, fPlayersVM, fOnlinePlayerID, fHasLeft, fIsBot,
		fSpawnLocationVoteVM, fLocation, fPlayerStatsVM, fMatchKills, fMatchDeaths, fMatchAssists, fPlayerLifeVM,
		fHealth, fMaxHealth, fPlayerLifeState, fGameModeInteractionVM, fHasDefuser, fDefuserInteractionType,
		fDefuserInteractionRemainingTime, fPlayerLoadoutVM, fEquippedWeaponType, fPrimaryWeaponVM, fSecondaryWeaponVM,
		fOperatorAbilityVM, fSecondaryGadgetVM, fGameObjectVM, fDetail, fPrimaryAmmoVM, fAltAmmoVM, fAmmo,
		fMaxAmmo, fAmmoInWeapon, fAmmoLeft, fTotalAmmo, fMagazineSize, fMessages, fMessage, fKillerName,
		fVictimName, fIsHeadshot, fWeaponIcon, fBans, fOldBans, fOldBan, fSite, fReinforcements, fName,
		fProfile, fOperatorID, fDroneSlot, fItemID, fLineKind, fEffects,
		fPlayerSlotType, fActiveReticleType, fIsReloading, fEffectsVM, fType, fOverhealedMaxHealth:
		return true
	}
	return false
}
