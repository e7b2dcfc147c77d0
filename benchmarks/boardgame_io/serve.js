// The peer: node serve.js PORT [FOLDER]. With no folder it keeps its matches in memory.
// Its game does as little as one with secret hands can, so that only the framework is measured.
const { PlayerView } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);

const discard = {
  name: "discard",
  turn: { maxMoves: 1 },
  playerView: PlayerView.STRIP_SECRETS,
  setup({ ctx, random }) {
    const players = {};
    for (const seat of ctx.playOrder) players[seat] = random.D12(3);
    return { players, top: null };
  },
  moves: {
    lay({ G, playerID, random }) {
      G.top = G.players[playerID].shift();
      G.players[playerID].push(random.D12());
    },
  },
};

Server({ games: [discard], origins: [false], db: dir && new FlatFile({ dir }) }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
