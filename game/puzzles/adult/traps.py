"""The boards that a program meets first. Written by `python -m tools.traps adult --seed 0`."""

TRAPS = """
3 5 3Rmqpe 1Lxcqo 5Dtavt 7Dckog;
5 1 24Rdmcm 4Rdmcd;
3 4 5Dotsf 3Urjpr 1Lrhpw 7Uxigq;
5 4 11Djijp 1Rjjip 13Lpipp 15Lpppi 17Ujppi 5Uppoo 21Uiooj 9Uoopi 19Lioij;
3 6 1Rpmji 7Dfxmu 3Rwfip 5Ddsnm;
4 6 14Dmkga 4Lrbqf 12Utrnl 6Ddhcc 1Uecwn 9Dxmfm 3Rvtid;
4 2 0Lplwl 10Lnkeg 5Rbjaw 7Uauph 2Ufrtq 13Utthf;
3 8 1Refqx 3Lhtdp 7Dsloa 5Rrewx;
4 3 1Lufkl 11Riqes 3Rudld 14Urilu 9Uirkx 12Dkxfj 6Ufnpo 4Lnvcx;
4 8 14Dkjas 11Reohw 4Dtxdx 3Lkbek 6Laxab 9Uigvs 1Rcwhq 12Dhdxo;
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
"""
