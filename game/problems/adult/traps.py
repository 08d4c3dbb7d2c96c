"""The boards that a program meets first. Written by `python -m tools.traps adult --seed 0`."""

TRAPS = """
3 5 3Rmqpe 1Lxcqo 5Dtavt 7Dckog;
3 4 5Dotsf 3Urjpr 1Lrhpw 7Uxigq;
4 1 11Rvjrf 9Rfthg 6Dejgd 12Dbvpd;
5 4 11Djijp 1Rjjip 13Lpipp 15Lpppi 17Ujppi 5Uppoo 21Uiooj 9Uoopi 19Lioij;
4 3 2Rvqiv 13Rsrrg 15Rdhka 5Rjoow 0Urmwb 10Uhwid;
4 8 10Lslcf 13Dheka 7Dvjxx;
4 2 0Lplwl 10Lnkeg 5Rbjaw 7Uauph 2Ufrtq 13Utthf;
3 7 4Rrxxu 8Lolik 0Rpeak 2Dbfhj;
3 8 1Refqx 3Lhtdp 7Dsloa 5Rrewx;
2 4 3Rnbni 0Luhkb;
3 3 4Rhsik 2Dxbjg;
19 1 176Roiij 80Djiip;
3 996 1Lvafq 7Rjpqf;
3 996 5Rjgtk 1Dgpiw;
3 1 4Ugxmq 5Unmds;
3 992 4Djiix 6Dvdta 0Rilap;
3 998 0Ljcrs 8Lnxbg 4Dapcn;
3 999 3Dakeq 7Lecnp 1Rljgh;
3 999 1Dsjtp 3Rbsao 7Dwnsc;
20 1 92Ujiii 33Looji;
20 2 97Lluku 66Dukvk 323Dvkll;
5 482 12Rpmje 4Rjuxm 18Lixdx;
4 998 11Ulewr 6Dhibn 9Dmjvc;
5 996 1Diajb 21Ulamw;
5 992 3Lnrfd 17Upeeh 23Dfpwt;
5 994 17Upkvi 1Usvte 3Dtira;
20 2 201Uvukk 314Ullkk 17Lvuvu 129Ullul 251Ulkuu 133Dlluu 38Rkkvl 270Uuvll 249Duvvv 308Luklv
116Rllvu 106Uuklk 34Rvulv 87Rvkuk 121Uulkk 91Rkkvv 140Uuuvl 47Ukllk 190Uvulv 398Ukkvk 291Dvkkl
217Uuuvu 192Luuvl 32Uuvlv 76Rvlul 114Ulkll 312Llkuv 236Lllvu 348Uuvll 196Duuvk 260Ulvlk 363Ruvlu
78Ukvuu 89Luvlv 13Uullk 45Luulv 1Uuvvk 30Dlvlk 327Dlulv 184Duulk 352Uvkvl 41Dkull 62Lvvlu 295Uuvkv
211Dullv 158Ulluu 207Dkuuk 83Rlkkv 36Llkuv 131Lluvl 198Lvllv 20Llkll 386Dkklk 253Uulkk 272Rkvvu
22Dvukl 369Rvkuu 165Rlkll 81Luluk 97Rvkvv 350Rvulv 255Uvuul 110Llklv 220Lukvv 356Dvvkv 323Ukkkl
375Rlkvu 285Rkluu 154Dkkuv 331Lvvuk 169Duvkl 232Rlukv 365Dluul 9Rkkll 361Rklkv 112Dklvv 3Uvvkl
371Dlkvv 7Llkku 264Dvlvl 167Dvkul 226Ruukk 321Lullu 318Rukvu 26Uuvku 354Dvlkl 135Lvvku 289Rllkl
213Ulklu 266Rkvlv 15Ukukv 367Uulvk 57Dvulv 68Rvvkk 300Dkkkk 234Dukll 59Luluv 329Ululk 335Rkuvk
102Lkvkl 66Ukkuv 99Rllkl 161Rvukl 51Llvku 390Rvvkl 137Rkkvu 150Rllkl 243Dvlkv 156Lkkuv 180Uuvvv
339Dulkk 125Uuuul 228Rulvu 276Ruvuu 241Uklkv 268Lvkkk 19Rkull 215Lluvk 340Ruluk 325Dluvv 175Rklvk
259Lkllv 53Dlkvl 283Rvkkk 142Duvku 310Dlvvu 205Ruuvu 163Lkvkk 392Rkvlv 379Ululu 224Rvvvv 230Uklku
302Dvvll 274Rkkvv 262Dkluu 247Rvuvv 373Duuul 358Dkuuk 171Lllul 118Lkkkl 278Rlluk 257Dkull 74Duvkv
209Rklvk 394Luulu 5Rklvu 43Llvvu 49Lukvk 60Dvkul 281Dvkvk 377Ulvkv 104Llkvu 299Dvuuk 316Rvuuk
93Dvlvl 148Llvuv 186Rvulv 28Dulkk 72Uvuuu 396Rvuuk 388Ruuvv 238Ukluu 245Lvuvl 194Lvkvu 127Ruvkv
100Dvlkl 179Dkkuk 287Dklul 85Uulkl 304Lvlkk 70Ukkvu 342Uvvlu 24Rvllv 182Uklvl 222Llvkv 173Lkuvu
333Dulul 11Uklkv 64Luuvk 306Uvkul 337Uukkl 152Ullul 139Lvlll 384Dukuk 346Rlvlv 380Rvkuv 95Ruvll
219Luvll 108Ullkl 146Rkkkv 144Uukvu 344Lkkkl 123Lukvu 188Lkkvu 177Ukklk 55Rvuvl 297Ulukl 382Lkukk
203Dukvv 293Dukul;
20 1000 390Rlklv 114Duvkl 140Lulvu 19Lluvl 97Rvvvu 285Rkvlk;
20 26 70Lnndd 363Dnnnc 329Rmcmn 60Dmdcm 241Unmcc 255Lndnc 224Rdcdd 238Rncmm 272Dndcc 215Lmnnn
335Ummmm 388Rmdmc 295Lccdn 95Ldmcc 184Rddmd 140Dcccm 209Udddc 41Rdnnd 274Dmddm 259Rnmdn 102Lccmc
198Udmdd 247Lmddn 211Dnddc 394Rmndm 289Udccn 308Uccdm 268Unncd 245Lndnd 133Ddmcm;
20 14 84Llkll 305Rvluu 284Rllvl 29Ulvkl 368Llkku 309Lklvu 280Lkulu 267Rkvlv 261Uvklu 145Llkll 0Rvukv
117Dlukv 23Ulluu 27Lulul 212Rvllu 364Uuluk 138Lllll 115Llukl 395Lkukl 105Rkukv 92Luukk 16Lvvuu
277Uvlkl 290Dklvl 372Duukv 210Dvlvl 370Ukvuk 275Dkkkk 387Lkuuu 18Llvll;
20 5 285Ldcnd 259Uncdc 93Lcmdd 344Ucmmc 137Ldncd 51Lmndd 238Dnccc 350Lnnnd 116Ldcdd 190Ldmmm
230Dndmn 118Rccdm 87Ucddm 53Rcmdc 55Ucnnd 140Udccn 64Lddmm 323Lcmmd 371Unmnc 297Rdnnn 276Rcnmd
28Dnmmn 325Rdcnc 382Lnncm 154Ldmcc 125Rdmmm 257Dmcmc 312Rmcdd 36Umcdc 327Umdcm 192Lcnmc 380Umcmn
367Lndnm 356Rdmdm 91Ucncd 245Rmcdn 150Dmdnm 291Ddmdm 60Rnnmd 293Udddm 163Rnnnc 99Dnmmc 262Ldcdn
337Rmmnd 268Ddddd 295Lnncc 373Dccdn 95Rdccc 182Rcndd 361Lcmmc 377Dnnmm 375Rddnc 310Udmnc 68Ucmnc
62Rnmnc 354Lmncc 104Rnmcc 346Udmmc 85Lnmmn 106Unncn 247Ddnmn 188Lnmcc 318Dnmdm 289Dmcdd 135Dmmdc
19Dnccm 194Uncdn 24Lcdnd 30Ucnnd 300Ddcmd 72Lcddd 213Dmmcd 384Lcccm 302Udnmn 110Dcmnn 352Lccdn
13Ucnmd 394Ldmmm 249Lddcm 169Rndmn 11Dmmcd 333Rmccc 184Umdnd 264Dncdn 340Dmmnm 226Ldcmd 232Rnnnn
20Ldnmd 89Ucccc 66Lcndm 123Rmnmm 139Rcdmm 152Ucdmc 173Rnncn 180Rnmdm 274Lddcn 299Lcmnn 83Dcdnd
144Udmmm 278Ummnd 205Rncnm 167Uncmc 281Uddmn 100Dmdcm 241Lncnc 266Lnmcm 15Rnmnn 236Undmn 78Rnmmn
81Uddmd 224Unmdn 1Rmdmd 70Rnccc 158Dmccc 348Ucnmc 59Rmmmn 272Dncmd 211Rdndc 308Ldcmd 76Lddnd
186Lcmmm 321Lnnnm 255Lccnm 251Rnddd 142Lnncm 114Ddcnd 209Dnnmd 175Umdmc 41Rnmdd 121Ldmdd 5Undcd
304Rmddd 203Lnncn 17Ddnmc 396Rnccn 102Rddnn 156Lcdnn 390Dmdcm 47Udcnn 386Rnmdd 270Ucddn 260Ucddd
306Dcddc 108Rddnm 234Uncdn 331Rdmnd 287Lnnnc 342Dmddc 228Umnnn 329Unmcd 339Lcdnd 253Ldnnc 171Dcndm
392Rnmdm 74Dnnmd 220Lmccm 133Rnmcn 207Dcmmn 358Dcdcn 314Dmndc 32Udmcm 165Lcdmn 22Rncmm 365Dncmc
243Rnccc 283Lmmdd 146Dddmc 57Rdnnn 369Rdcnd 379Rndcn 34Dcndd 38Rcnmc 127Rmcmc 131Dcndm 388Rncmd
43Lnnmc 45Lmncd 196Dmdcm 49Ddcnm 9Ddcnd 215Unccn 363Rccmc 177Lmdnn 179Uncmm 129Ucccc 97Umdmn 7Lccmc
161Rnmdd 148Lcdnm 201Lmcmm 217Rmnnc 335Lnndn 222Umcdc 3Udndc 112Rnmdm 316Dcmcc 198Umnnd 219Ucncc
26Ddmcd 398Dnmcm;
20 4 231Leade 102Dfswu;
20 326 224Ujoii 398Uijjj 262Liopp 93Uipji 379Rppio 339Lpooj 300Ujijj 287Rooij 66Dojpo 215Diioi
289Djojj 110Uopoi;
20 2 379Uedtv 65Uvjbv 11Unfcq 336Dsprb 50Ujaej 38Dishm 263Rcdcu 344Lkjcg 312Rjdkb 1Umbjr 341Rjhbn
82Rrkrt 93Lackv 205Rcvsj 68Dmjua 133Lxvjq 183Uvfwg 120Rkkod 46Rgwfl 63Dvmoc 150Dimmu 128Dhhpu
146Rvacf 384Rwcxq 199Rtdpd 346Didfi 397Dfhij 170Lknit 300Lhlag 197Lnmjo 139Radvs 29Lsdgl 34Reowf
310Dqhjf 261Uglqb 239Ubhdu 383Rqccp 377Rcfmf 394Dhdux 271Lxnot 166Uheej 111Uwiwj 105Rtada 340Lqlmc
254Dtubh 75Lvbri 244Rfawc 234Djdlf 99Ljfge 175Uxcdq 221Djqcs 72Rosop 73Rbhwv 354Lptkb 348Rwhaf
317Dmwux 60Lmmkx 18Rbnfr 100Uakgd 76Lqsbq 112Rsrcf 161Rvlce 44Lbtuu 33Lkpcu 339Rfjdk 165Llhcj
12Dtlug 49Roljh 87Dangi 283Rnokk 215Rwsnm 338Lkqqw 211Rjljl 266Utafa 56Dvwek 122Rvswi 301Lfpau
216Lwvei 302Rgril 304Dmoql 256Drjbv 182Uxgie 381Dsusf 109Rrsvc 270Uukve 331Ulhlw 10Lmgie 0Lhjwq
55Ucdom 358Rieuk 289Lqxvs 94Dxtcp 163Dnads 236Ufthn 273Uawca 177Locag 307Rcesd 343Drrhp 337Dfbqa
373Umcrq 399Rbrrk 171Upnqh 95Rbsld 88Rllxe 119Rjfwc 214Dalpa 243Drssf 102Uwtae 143Dasjm 145Dxqds
167Uibor 153Uqtbl 27Rvaik 106Rlrko 321Lskdo 231Ufcch 155Uetrd 272Rajsx 172Rprpm 324Uhhha 37Lsrip
90Ufxaq 217Udkib 131Lxsev 327Lhcbf 224Unwfq 156Dhiep 241Lkida 123Uvinq 97Ltvij 194Lnlrj 251Uomhl
110Djbre 129Ubkvg 255Urnra 285Dgdcu 299Ujier 389Dcesg 298Dherw 393Umhvr 3Uxjid 173Rvuke 134Dcugj
223Dcruv 253Uwgxg 193Dawcx 23Risib 282Llvxd 319Rgeqs 116Dgjha 267Dparp 200Uokfp 16Ltliv 297Dgdfr
26Durdm 367Dkhqe 40Lxsde 227Uohce 7Rpnxh 32Rplsj 220Rqasp 21Usqll 66Ueknf 114Ugeog 92Ltqap 187Rcxln
62Litdm 59Lkgpj 144Lejxg 136Dugie 204Lrgvv 275Ddxlg 176Upicr 363Dwcde 70Rkjpt 362Uulur 329Rxlve
365Lkdkb 206Dgqnb 268Rfkhr 24Luguj 277Lcscb 246Uimwa 355Umxpr 333Lekrs 305Dcmbc 390Rqqwa 316Upflx
295Lnopa 349Rxmxf 71Dewtj 117Rkxer 366Rkukj 323Duxtf 315Lfqrk 309Rjlqc 77Dclod 265Lenmf 328Dsmlu
67Rhjkv 189Riche 245Uxkru 159Dovch 259Dtihp 380Ugiqa 162Rtrst 326Uqqtd 41Lxbud 121Rsugl 229Rwqef
190Dlngb 124Utnjx 292Uxvck 54Rnhls 280Dvooq 192Lubfv 151Duxxg 36Rlhht 85Rqvlq 368Rrhsr 288Dvvbn
322Dxoqr 148Dvwcc 115Doics 376Ubksi 356Lftgs 314Lwnww 350Uqqik 149Drbqw 84Rvmut 222Dsumh 45Lcuvb
6Dqbsl 250Uauao 141Duufa 28Dtitv 107Uedji 4Lmiao 228Uhtjr 262Rlaof 180Lejrb 202Dkgrv 53Utquh
185Rjnsn 278Revng 237Durti 42Rnash 22Dxmtl 132Rmjim 209Rnpmc 51Uatsc 195Lfrnc 198Dmura 395Lspjw
212Dxecl 232Lwfpg 284Dnlii 160Dwfgi 58Rfgjs 80Lcrml 290Ddnpl 19Ljpur 78Lfrnk 372Rpgkb 248Lvrwf
158Rkaie 293Duaxa 233Leqwh 351Laqrl 345Uliit 168Rfkwl 276Lqwbh 48Deoxo 294Dxclo 184Dqaxv 249Dotwe
14Rfswu 385Legnk 391Deoej 188Uoqjd 104Dwdjc 361Dubuu 375Uwogk 260Duotp 311Lnkfe 126Djvdx 154Rhmao
15Rkcwi 219Udgkh 287Dtkku 371Llcax 207Rpifw 306Dvkic 127Uktjs 83Rfolj 258Rwalj 137Unpvr 89Rjhst
353Rgluf 98Rchnb 9Ddhgs 334Rhooq 378Uwssl 332Uvofv 226Ukkug 387Lkicn 178Dankc 210Rppou;
20 1000 0Ubbbb 2Ubbbb 4Ubbbb 6Ubbbb 8Ubbbb 10Ubbbb 12Ubbbb 14Ubbbb 16Ubbbb 18Ubbbb 20Ubbbb 22Ubbbb
24Ubbbb 26Ubbbb 28Ubbbb 30Ubbbb 32Ubbbb 34Ubbbb 36Ubbbb 38Ubbbb 40Ubbbb 42Ubbbb 44Ubbbb 46Ubbbb
48Ubbbb 50Ubbbb 52Ubbbb 54Ubbbb 56Ubbbb 58Ubbbb 60Ubbbb 62Ubbbb 64Ubbbb 66Ubbbb 68Ubbbb 70Ubbbb
72Ubbbb 74Ubbbb 76Ubbbb 78Ubbbb 80Ubbbb 82Ubbbb 84Ubbbb 86Ubbbb 88Ubbbb 90Ubbbb 92Ubbbb 94Ubbbb
96Ubbbb 98Ubbbb 100Ubbbb 102Ubbbb 104Ubbbb 106Ubbbb 108Ubbbb 110Ubbbb 112Ubbbb 114Ubbbb 116Ubbbb
118Ubbbb 120Ubbbb 122Ubbbb 124Ubbbb 126Ubbbb 128Ubbbb 130Ubbbb 132Ubbbb 134Ubbbb 136Ubbbb 138Ubbbb
140Ubbbb 142Ubbbb 144Ubbbb 146Ubbbb 148Ubbbb 150Ubbbb 152Ubbbb 154Ubbbb 156Ubbbb 158Ubbbb 160Ubbbb
162Ubbbb 164Ubbbb 166Ubbbb 168Ubbbb 170Ubbbb 172Ubbbb 174Ubbbb 176Ubbbb 178Ubbbb 180Ubbbb 182Ubbbb
184Ubbbb 186Ubbbb 188Ubbbb 190Ubbbb 192Ubbbb 194Ubbbb 196Ubbbb 198Ubbbb 200Ubbbb 202Ubbbb 204Ubbbb
206Ubbbb 208Ubbbb 210Ubbbb 212Ubbbb 214Ubbbb 216Ubbbb 218Ubbbb 220Ubbbb 222Ubbbb 224Ubbbb 226Ubbbb
228Ubbbb 230Ubbbb 232Ubbbb 234Ubbbb 236Ubbbb 238Ubbbb 240Ubbbb 242Ubbbb 244Ubbbb 246Ubbbb 248Ubbbb
250Ubbbb 252Ubbbb 254Ubbbb 256Ubbbb 258Ubbbb 260Ubbbb 262Ubbbb 264Ubbbb 266Ubbbb 268Ubbbb 270Ubbbb
272Ubbbb 274Ubbbb 276Ubbbb 278Ubbbb 280Ubbbb 282Ubbbb 284Ubbbb 286Ubbbb 288Ubbbb 290Ubbbb 292Ubbbb
294Ubbbb 296Ubbbb 298Ubbbb 300Ubbbb 302Ubbbb 304Ubbbb 306Ubbbb 308Ubbbb 310Ubbbb 312Ubbbb 314Ubbbb
316Ubbbb 318Ubbbb 320Ubbbb 322Ubbbb 324Ubbbb 326Ubbbb 328Ubbbb 330Ubbbb 332Ubbbb 334Ubbbb 336Ubbbb
338Ubbbb 340Ubbbb 342Ubbbb 344Ubbbb 346Ubbbb 348Ubbbb 350Ubbbb 352Ubbbb 354Ubbbb 356Ubbbb 358Ubbbb
360Ubbbb 362Ubbbb 364Ubbbb 366Ubbbb 368Ubbbb 370Ubbbb 372Ubbbb 374Ubbbb 376Ubbbb 378Ubbbb 380Ubbbb
382Ubbbb 384Ubbbb 386Ubbbb 388Ubbbb 390Ubbbb 392Ubbbb 394Ubbbb 396Ubbbb 398Ubbbb;
"""
