format: 1
results: |
  date,player,outcome,table,score,moves,time,hints,aids,width,height,low,high,grade,rules,seed,puzzle,game
  2027-01-02T14:16:33Z,ada,won,cross,1800,0,4ms,1,decimal flagging script,3,3,1,9,hard,,,11eb7f81f8826291,cross-xhrwc
  2027-01-02T14:16:33Z,ada,gave up,cross,0,0,0s,1,script,3,3,0,15,medium,programmer mod=16 java hex,fixture,d215c79f68dda4f0,cross-srnkb
  2027-01-02T14:16:33Z,ada,gave up,numeric,0,2,16ms,3,script,3,4,0,0,,,fixture,3c44af160c13a3f6,slide-cw4pg
  2027-01-02T14:16:33Z,ada,won,numeric,0,1,0s,1,script,2,2,0,0,,,won,bef5816a149621ff,slide-9b8ms
  2027-01-02T14:16:33Z,ada,open,picture,0,1,8ms,1,script,2,2,0,0,,,b,2a5d7846669f9df3,slide-8t25k
  2027-01-02T14:16:33Z,Zoë,won,cross,0,0,0s,9,decimal script,3,3,1,9,hard,,,11eb7f81f8826291,cross-kkstd
end: crosslide