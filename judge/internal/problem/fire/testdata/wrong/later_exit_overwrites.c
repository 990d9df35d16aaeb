#include <stdio.h>
struct n{short x,y;int d;}q[1000100],u;
char mz[1010][1010];
const int mx[]={1,0,-1,0},my[]={0,1,0,-1};
int main(){
    int T,R,C,i,j;
    scanf("%d",&T);
    while(T--){
        int s=0,e=0,ans=-1;
        scanf("%d%d",&R,&C);
        for(i=0;i<R;i++){
            scanf("%s",mz[i]);
            for(j=0;j<C;j++)
                if(mz[i][j]=='F')q[e++]=(struct n){i,j,0};
                else if(mz[i][j]=='J')u=(struct n){i,j,0};
        }
        q[e++]=u;
        while(s!=e){
            u=q[s++];
            for(i=0;i<4;i++){
                int x=u.x+mx[i],y=u.y+my[i];
                if(x<0||x>=R||y<0||y>=C){
                    if(mz[u.x][u.y]=='J'){ans=u.d+1;break;}
                    continue;
                }
                if(mz[x][y]=='.'){mz[x][y]=mz[u.x][u.y];q[e++]=(struct n){x,y,u.d+1};}
            }
        }
        if(ans==-1)printf("IMPOSSIBLE\n");else printf("%d\n",ans);
    }
    return 0;
}
