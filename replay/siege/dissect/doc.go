// Package dissect gives Siege rounds the form of the program r6-dissect's JSON,
// so that what was built on that program's output keeps working. It is the
// library behind the command r6-dissect.
//
// [Open] a round or a match's folder, [Replay.Read] it, and give the [Match] or
// one [Round] to package encoding/json. The keys, words and statistics are that
// program's, and the facts are those that package siege finds. A new program is better
// served by the match model of package replay.
//
// Positions are no part of the document, so the entity channel, which is most of
// a file, is not even inflated.
//
// # The JSON
//
// [Round] and [Match] declare the keys. A named value is {name, id}, and an unknown id has a name
// like Operator(123). A number that the file does not state is 0. The meanings are the original's,
// also where debrief's own statistics differ:
//
//   - timestamp is the recorder's local time, in spite of its Z. roundNumber counts from 0.
//   - id and recordingPlayerID have 64 bits, which JavaScript's JSON.parse rounds. Use profileID
//     there.
//   - winCondition is DisabledDefuser, KilledOpponents, Time, or DefusedBomb for any win of the
//     attack after a plant. A forfeit has none.
//   - A defender's spawn is the site.
//   - matchFeedback is null if it is empty. Its time and timeInSeconds are the countdown, which
//     starts again at the action phase and at a plant.
//   - kills are the feed's, so they include kills of teammates, and go to whoever finished a downed
//     player.
//   - score is the points for the match so far, whereas assists are the round's.
//   - 1vX is given for the winning team's last player standing. It is their kills while alone, plus
//     the opponents who survived.
//   - rounds are all that the player took part in, forfeited and unfinished ones too.
//
// # The workbook
//
// The command's workbook has the totals on the sheet Match. The sheets Round 1, Round 2 and so on
// are numbered by their place in the folder, and have each cell where the original puts it. There,
// a trade is a kill whose killer is the next to die, within three seconds. Its row has the killer
// and victim of the first kill and the time of the second.
//
// # What differs from the original
//
// Commit e6c2ca8 of the original reads seven of our nine real rounds, and panics on the other two.
// On those seven the outputs are equal, except that these errors are corrected:
//
//   - A player's id is wrong, and alliance, heroName and the role keys are missing, unless the
//     header lists the player before the match's id. gmSettings is empty if the header starts with
//     a player.
//   - score and assists are often 0, and in Y11S1 always. Here they are the game's scoreboard's.
//   - An attacker's spawn is often a stale RANDOM. Here it is where they spawned, or is left out if
//     they never did.
//   - In Y11S1 plants and disables have no starts, name the wrong planter, and can be missed.
//     winCondition is then wrong too, and an elimination has none.
//   - The death that ends a round has the time 0:00, and a plant that of either clock. Here it is
//     the countdown just before.
//   - LocateObjective, PlayerLeave and Other are missing in Y11S1, and include a stray digit in
//     Y8S3. Here each line of the feed appears once.
//   - In Y8S3 startingScore is 0, an unfinished round has a winner, a custom game is called
//     Standard, and site is the attackers' stale one.
//
// Other rounds can differ in these ways too:
//
//   - Maps, modes and match types that the original does not know have names. A site without a name
//     is left out.
//   - Someone who left in an earlier round is not among players, though Ranked keeps their seat.
//   - site and spawn lose the invisible U+200B that some languages put between letters. A team's
//     name keeps it.
//   - A folder's totals follow a player by profile, not by name.
//   - The command's --info has no colours or log prefix, and does not shift the time to your zone.
package dissect
