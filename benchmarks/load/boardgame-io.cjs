/** The baseline: Pig on boardgame.io. Given a folder, it stores games there; given none, only in memory. */

const { FlatFile, Server } = require("boardgame.io/server");

const TARGET = 1000;

const pig = {
  name: "pig",
  setup: () => ({ scores: [0, 0], turnTotal: 0, face: null }),
  // Otherwise each update carries the turn's earlier states, which would flatter dicehall.
  disableUndo: true,
  moves: {
    roll({ G, random, events }) {
      G.face = random.D6();
      G.turnTotal = G.face === 1 ? 0 : G.turnTotal + G.face;
      if (G.face === 1) events.endTurn();
    },
    bank({ G, ctx, events }) {
      G.scores[ctx.currentPlayer] += G.turnTotal;
      G.turnTotal = 0;
      events.endTurn();
    },
  },
  endIf: ({ G }) => G.scores.some((score) => score >= TARGET),
};

const dir = process.argv[2];
const server = Server({ games: [pig], origins: [], db: dir ? new FlatFile({ dir }) : undefined });

server.run({ port: { host: "127.0.0.1", port: 0 } }).then(({ appServer }) => {
  console.log(`boardgame.io is open at http://127.0.0.1:${appServer.address().port}/`);
});
