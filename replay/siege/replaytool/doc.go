// Package replaytool writes a Siege round as the JSON of the program
// replay-tool, so that what was built on that program's output keeps working.
// It is the library behind the command r6-replay-tool.
//
// [Read] decodes a round and [Round.WriteJSON] writes it. The keys and their types
// are that program's, and the values are those that package siege finds.
// A new program is better served by the match model of package replay.
//
// # The JSON
//
// The object has header, analysis, libraryLoadouts and defuserTicks.
//
//   - Lengths are metres. Angles are degrees: yaw 0 is along +y and grows anticlockwise, and pitch
//     is positive upward.
//   - A key that ends in Secs is seconds since the recording began, taken from the frame and not
//     estimated. In matchFeedback and defuserTicks, timeSecs is the countdown. roundDuration is the
//     time of the decision.
//   - A key that ends in Index is a place in header.players, or -1. offset and binOffset are bytes
//     into the inflated file. roundNumber counts from 0.
//   - An empty list is left out, but players, entities, cameraFrames, libraryShots and
//     libraryAmmoUpdates are then [], where the original has null. Whatever the file does not say
//     is left out, and so is a zero or false where the original leaves those out.
//   - An unknown id reads like Map(123), Operator(123) or Item(123).
//
// # Keys that are corrected
//
// replay-tool searches the inflated bytes for patterns, whereas this package reads the file by its
// structure. Where a pattern matched something other than what its key says, the key has the real
// equivalent:
//
//   - teams[].won is true for the team whose score rose, if any. players[].spawn is where an
//     attacker spawned, or a defender's site. scoreboard[].playerId is the player's 64-bit id in
//     hexadecimal. recordingPlayer is the header's, or -1 for a spectator.
//   - DBNO and dbno events, dbnoBy, finishedBy and isDBNO are real downs, not one for every kill.
//     Before Y11S3, who dealt a down is inferred.
//   - Plant and defuse events and defuserTicks come from the defuser's state, and have no -1 and no
//     planted_idle. bombPlant is at the defuser, and bombSite's centre is midway between the bombs.
//   - A player's frames are every update while alive. qx to qw are the body's heading. yawDeg,
//     which counts whole turns, and pitchDeg are the view, as are headAimYaw, headAimPitch and a
//     shot's hqX to hqW. stance is the game's own, and entities have none.
//   - cameraFrames are each change of each player's view. droneEvents and spectatorPeriods are what
//     each player, or the recorder, looks through.
//   - entities are each gun, and each stay of a drone, camera, gadget, projectile or panel in the
//     world, so an id can repeat. Bombs and the defuser have the type unknown and a gadgetType. The
//     owner is the player whom the file names, not the nearest.
//   - shots, libraryShots, shotsFired and shotCount are firing events at the muzzle, not falls of
//     the magazine.
//   - weapons, loadouts and libraryLoadouts are the player's own slots. weaponCategory is primary
//     or secondary, and the capacities count loaded rounds too. entityRef, weaponRef and weaponEid
//     are the gun's entity or the player's body.
//   - equipmentSwitches are changes of the item in hand, abilities and gadgets too. gadgetInventory
//     has what each player has left at the end.
//   - healthUpdates and reviveEvents are the HUD's health and life state.
//   - hits and shotDamages are every hit, with the health that it took. The shooter of one that
//     does not kill is inferred. binaryFeedback[].killRange is metres between the two players.
//   - gameActions, libraryGameActions and reinforcements are finished reinforcements and gadgets.
//     destructionEvents are destroyed panels, gadgets, devices and parts of the map.
//   - seq and lastMovementSeq count the players' frames up to that time. scoreUpdates have every
//     change, falls too.
//   - outcome.winCondition is KilledOpponents, Time, PlantDetonation, DefusedBomb for a disabled
//     defuser, or the new Forfeit, Unknown and Unfinished.
//
// # Keys that are left out
//
//   - In frames: hoX to hoZ, hqX to hqW, coX to coZ and cqX to cqW, which were the two feet and not
//     head and chest (the table bones has them); and isCamera, an animation parameter.
//   - In entities: ownerDistance, spawnCounter, spawnHashA and healthEvents, which were a guess's
//     distance, a message's size, misaligned bytes and sound parameters.
//   - hash1 and hash2, which were the name of the next property.
//   - In healthUpdates: damageRate, hitCounter and healthTime, which were sound parameters.
//   - In binaryFeedback: killDamage, hitZone, roundTimeMs, substreamFlag and extraEnumA to C, which
//     were unrelated neighbours in the record; and weaponEntRef64, killFlag1 and killEnum1 to 5,
//     which were the feed line's message id, colours and display state.
//
// # What is read
//
// No key comes from the marker, sound, effect or decal channel, so those are not decoded. For the
// header alone the entity channel, which is most of a round, is not inflated either. The output
// then lacks a gun's entityRef and the inferred username of a DBNO line, and corruption in the
// skipped blocks goes unseen.
package replaytool
